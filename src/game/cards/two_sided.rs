//! The two-sided cards of UNO Flip.
//!
//! Mattel publishes no such list. These are the pairs of one box, as recorded in ogreface/unomas; they agree with
//! the counts on Mattel's sheet GDR44.

use super::Color::{Blue, Green, Red, Yellow};
use super::DarkColor::{Orange, Pink, Purple, Teal};
use super::Symbol::{
    DrawFive, DrawOne, Eight, Five, Flip, Four, Nine, One, Reverse, Seven, Six, Skip, SkipAll, Three, Two,
};
use super::{Card, Color, DarkColor, Symbol};

pub(super) const COUNT: usize = 112;

const WILD: Card = Card::WILD;
const WILD_DRAW_TWO: Card = Card::new(Symbol::WildDrawTwo, None).unwrap();
const WILD_DRAW_COLOR: Card = Card::new(Symbol::WildDrawColor, None).unwrap();

const fn light(color: Color, symbol: Symbol) -> Card {
    Card::new(symbol, Some(color)).unwrap()
}

const fn dark(color: DarkColor, symbol: Symbol) -> Card {
    Card::dark(symbol, color).unwrap()
}

/// The light face and the dark face of each card, in card order.
pub(super) const PAIRS: [(Card, Card); COUNT] = [
    (light(Red, One), dark(Purple, Two)),
    (light(Red, One), dark(Pink, Three)),
    (light(Yellow, One), dark(Pink, SkipAll)),
    (light(Yellow, One), WILD),
    (light(Blue, One), dark(Purple, SkipAll)),
    (light(Blue, One), dark(Purple, SkipAll)),
    (light(Green, One), dark(Orange, Five)),
    (light(Green, One), dark(Orange, Flip)),
    (light(Red, Two), dark(Orange, Reverse)),
    (light(Red, Two), dark(Purple, DrawFive)),
    (light(Yellow, Two), dark(Teal, One)),
    (light(Yellow, Two), dark(Teal, Eight)),
    (light(Blue, Two), dark(Pink, Six)),
    (light(Blue, Two), dark(Orange, Eight)),
    (light(Green, Two), dark(Teal, DrawFive)),
    (light(Green, Two), dark(Teal, SkipAll)),
    (light(Red, Three), dark(Pink, Seven)),
    (light(Red, Three), WILD_DRAW_COLOR),
    (light(Yellow, Three), dark(Purple, One)),
    (light(Yellow, Three), dark(Pink, DrawFive)),
    (light(Blue, Three), dark(Teal, Two)),
    (light(Blue, Three), dark(Purple, Eight)),
    (light(Green, Three), dark(Purple, Two)),
    (light(Green, Three), dark(Pink, Flip)),
    (light(Red, Four), dark(Purple, DrawFive)),
    (light(Red, Four), dark(Orange, Flip)),
    (light(Yellow, Four), dark(Pink, DrawFive)),
    (light(Yellow, Four), dark(Purple, Flip)),
    (light(Blue, Four), dark(Purple, One)),
    (light(Blue, Four), dark(Teal, DrawFive)),
    (light(Green, Four), dark(Pink, Eight)),
    (light(Green, Four), dark(Teal, Nine)),
    (light(Red, Five), dark(Pink, Two)),
    (light(Red, Five), dark(Teal, Five)),
    (light(Yellow, Five), dark(Teal, Eight)),
    (light(Yellow, Five), dark(Purple, Nine)),
    (light(Blue, Five), dark(Pink, Nine)),
    (light(Blue, Five), dark(Orange, Reverse)),
    (light(Green, Five), dark(Teal, Four)),
    (light(Green, Five), dark(Orange, Seven)),
    (light(Red, Six), dark(Orange, Nine)),
    (light(Red, Six), dark(Pink, SkipAll)),
    (light(Yellow, Six), dark(Orange, SkipAll)),
    (light(Yellow, Six), WILD_DRAW_COLOR),
    (light(Blue, Six), dark(Purple, Reverse)),
    (light(Blue, Six), dark(Teal, SkipAll)),
    (light(Green, Six), dark(Pink, Five)),
    (light(Green, Six), WILD_DRAW_COLOR),
    (light(Red, Seven), dark(Orange, One)),
    (light(Red, Seven), dark(Purple, Five)),
    (light(Yellow, Seven), dark(Orange, Two)),
    (light(Yellow, Seven), dark(Purple, Six)),
    (light(Blue, Seven), dark(Orange, Three)),
    (light(Blue, Seven), dark(Orange, SkipAll)),
    (light(Green, Seven), dark(Teal, Two)),
    (light(Green, Seven), dark(Orange, Six)),
    (light(Red, Eight), dark(Teal, Seven)),
    (light(Red, Eight), dark(Purple, Reverse)),
    (light(Yellow, Eight), dark(Pink, One)),
    (light(Yellow, Eight), dark(Orange, Two)),
    (light(Blue, Eight), dark(Teal, Four)),
    (light(Blue, Eight), dark(Teal, Reverse)),
    (light(Green, Eight), dark(Teal, Nine)),
    (light(Green, Eight), dark(Pink, Reverse)),
    (light(Red, Nine), dark(Purple, Five)),
    (light(Red, Nine), dark(Teal, Reverse)),
    (light(Yellow, Nine), dark(Purple, Four)),
    (light(Yellow, Nine), dark(Teal, Five)),
    (light(Blue, Nine), dark(Orange, Five)),
    (light(Blue, Nine), dark(Purple, Flip)),
    (light(Green, Nine), dark(Pink, Reverse)),
    (light(Green, Nine), dark(Orange, DrawFive)),
    (light(Red, Reverse), dark(Purple, Three)),
    (light(Red, Reverse), dark(Teal, Seven)),
    (light(Yellow, Reverse), dark(Teal, Flip)),
    (light(Yellow, Reverse), WILD),
    (light(Blue, Reverse), dark(Orange, Four)),
    (light(Blue, Reverse), WILD),
    (light(Green, Reverse), dark(Orange, One)),
    (light(Green, Reverse), dark(Pink, Seven)),
    (light(Red, Skip), dark(Orange, DrawFive)),
    (light(Red, Skip), WILD),
    (light(Yellow, Skip), dark(Orange, Three)),
    (light(Yellow, Skip), dark(Teal, Flip)),
    (light(Blue, Skip), dark(Teal, One)),
    (light(Blue, Skip), dark(Pink, Nine)),
    (light(Green, Skip), dark(Purple, Four)),
    (light(Green, Skip), dark(Orange, Nine)),
    (light(Red, DrawOne), dark(Pink, Three)),
    (light(Red, DrawOne), dark(Pink, Four)),
    (light(Yellow, DrawOne), dark(Pink, One)),
    (light(Yellow, DrawOne), dark(Purple, Eight)),
    (light(Blue, DrawOne), dark(Pink, Six)),
    (light(Blue, DrawOne), dark(Teal, Six)),
    (light(Green, DrawOne), dark(Teal, Six)),
    (light(Green, DrawOne), dark(Orange, Six)),
    (light(Red, Flip), dark(Purple, Three)),
    (light(Red, Flip), dark(Pink, Eight)),
    (light(Yellow, Flip), dark(Pink, Four)),
    (light(Yellow, Flip), dark(Orange, Eight)),
    (light(Blue, Flip), dark(Purple, Six)),
    (light(Blue, Flip), dark(Purple, Seven)),
    (light(Green, Flip), dark(Teal, Three)),
    (light(Green, Flip), WILD_DRAW_COLOR),
    (WILD, dark(Teal, Three)),
    (WILD, dark(Pink, Five)),
    (WILD, dark(Purple, Seven)),
    (WILD, dark(Pink, Flip)),
    (WILD_DRAW_TWO, dark(Pink, Two)),
    (WILD_DRAW_TWO, dark(Orange, Four)),
    (WILD_DRAW_TWO, dark(Orange, Seven)),
    (WILD_DRAW_TWO, dark(Purple, Nine)),
];
