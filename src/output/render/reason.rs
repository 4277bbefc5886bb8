//! In words, what speaks for a move.

use crate::bots::Reason;
use crate::game::cards::{Color, Side};
use crate::game::engine::Seat;

impl Reason {
    /// A lower-case clause that reads well whatever `name` gives, "You" included.
    pub(crate) fn describe(&self, name: &dyn Fn(Seat) -> String, side: Side) -> String {
        let shade = |color: Color| side.shade(color);
        match *self {
            Self::GoesOut => "it empties the hand".into(),
            Self::Sweeps => "it gets rid of several cards at once".into(),
            Self::NoCall(seat) => format!("{} did not call UNO", name(seat)),
            Self::CallsUno => "without the call it can be caught".into(),
            Self::NothingFits => "no card fits".into(),
            Self::NoAlternative => "no other move is worth trying".into(),
            Self::DrewOn(seat, color) => format!("{} drew on {}", name(seat), shade(color)),
            Self::MayLack(seat, color) => format!("{} may have no {}", name(seat), shade(color)),
            Self::ChangedFrom(seat, color) => format!("{} changed away from {}", name(seat), shade(color)),
            Self::Named(seat, color) => format!("{} named {}, and this avoids it", name(seat), shade(color)),
            Self::Scarce(color) => format!("fewer {} cards are left for the others", shade(color)),
            Self::KeepsColor(color, 1) => format!("it leaves one {} card to follow with", shade(color)),
            Self::KeepsColor(color, count) => {
                format!("it leaves {count} {} cards to follow with", shade(color))
            }
            Self::HardToMatch => "its symbol is harder for the others to match".into(),
            Self::KeepsSymbol => "it leaves another card with the same symbol".into(),
            Self::Flexible => "the cards that it leaves fit in more places".into(),
            Self::FewerColors => "it leaves fewer colours to get rid of".into(),
            Self::SavesWild => "it saves a wild for later".into(),
            Self::SavesAction => "it saves an action card for later".into(),
            Self::Sheds => "it gets rid of a card".into(),
            Self::PlaysAgain => "it earns another turn at once".into(),
            Self::Stops(seat) => format!("it costs {} a turn", name(seat)),
            Self::TurnsAway(seat) => format!("it turns play away from {}", name(seat)),
            Self::PassesPenalty => "it passes the penalty on".into(),
            Self::BetterHand => "it gets the smaller hand".into(),
            Self::KeepsHand => "it keeps this hand".into(),
            Self::NoBluff => "it risks no challenge".into(),
            Self::MayHaveHeld(seat, color) => format!("{} may have held {}", name(seat), shade(color)),
            Self::SeesHand(seat) => format!("right or wrong, it shows what {} can play", name(seat)),
            Self::RiskyChallenge => "a wrong challenge costs two more cards".into(),
            Self::Alike => "there is little to choose between the moves".into(),
            Self::NothingStandsOut => "no single point stands out".into(),
        }
    }
}
