//! `expect`.

use super::arrange::values;
use super::{Code, Error, Table};
use crate::cards::Card;
use crate::engine::{Game, Seat};
use crate::language::{At, Fact, Name, card_list};

impl Table {
    pub(super) fn expect(&self, fact: &At<Fact>) -> Result<(), Error> {
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        let of_game = |read: &dyn Fn(&Game) -> Option<String>| or_none(self.game().and_then(read));
        let count = |read: fn(&Game) -> usize| self.game().map_or(0, read).to_string();
        let who =
            |name: &At<Name>| self.seat(name).map(|seat| (self.name(seat).written(), self.player(seat)));
        let seat_fact = |subject: &str, name: Option<&At<Name>>, read: fn(&Game) -> Option<Seat>| {
            let wanted = or_none(name.map(who).transpose()?.map(|(name, _)| name));
            Ok::<_, Error>((
                subject.to_owned(),
                wanted,
                of_game(&|game| Some(self.name(read(game)?).written())),
            ))
        };
        let plain = |subject: &str, wanted: &dyn ToString, actual: String| {
            (subject.to_owned(), wanted.to_string(), actual)
        };

        // Both values are written as the command would write them, and compared as text.
        let (subject, wanted, actual) = match &fact.value {
            Fact::Turn(name) => seat_fact("turn", Some(name), Game::turn)?,
            Fact::Exposed(name) => seat_fact("exposed", name.as_ref(), Game::exposed)?,
            Fact::Winner(name) => seat_fact("winner", name.as_ref(), Game::winner)?,
            Fact::Champion(name) => seat_fact("champion", name.as_ref(), Game::champion)?,
            Fact::Phase(phase) => plain("phase", &phase.word(), self.phase().word().to_owned()),
            Fact::Top(card) => {
                plain("top", &card.canonical(), of_game(&|game| Some(game.top().canonical().to_owned())))
            }
            Fact::Color(color) => plain("color", color, of_game(&|game| Some(game.color()?.to_string()))),
            Fact::Direction(direction) => plain(
                "direction",
                &direction.word(),
                of_game(&|game| Some(game.direction().word().to_owned())),
            ),
            Fact::Deck(size) => plain("deck", size, self.pile().len().to_string()),
            Fact::Discards(size) => plain("discards", size, count(|game| game.discards().len())),
            Fact::Pending(size) => plain("pending", size, count(Game::pending)),
            Fact::Cards(name, size) => who(name)
                .map(|(name, player)| plain(&format!("cards {name}"), size, player.hand.len().to_string()))?,
            Fact::Score(name, score) => who(name)
                .map(|(name, player)| plain(&format!("score {name}"), score, player.score.to_string()))?,
            Fact::Hand(name, cards) => {
                let ((name, player), mut cards): (_, Vec<Card>) = (who(name)?, values(cards));
                cards.sort_unstable();
                (format!("hand {name} ="), card_list(cards), card_list(player.hand.iter()))
            }
        };
        if wanted == actual {
            return Ok(());
        }
        let message = format!("expected `{subject} {wanted}`, but the game has `{subject} {actual}`");
        Err(Error::new(Code::ExpectationFailed, message).at(fact.span))
    }
}
