//! A line in the player's own language, as the English line that it stands for.

use super::Listener;
use crate::language::locale::{in_english, spelt_out};
use crate::language::{Line, Name, Statement};
use crate::table::referee::Objection;

impl Listener<'_> {
    /// The English for `line`, or `None` if it is best read as it is. `read` tries a reading.
    pub(super) fn translate(
        &self,
        line: &Line<'_>,
        read: impl Fn(&Line<'_>) -> Result<Statement, Objection>,
    ) -> Result<Option<Line<'static>>, Objection> {
        let Ok((_, said)) = line.split_speaker() else { return Ok(None) };
        let own_cards =
            self.referee.rules().card_box().own_kinds().map(|(_, word)| word.trim_start_matches("wild "));
        let names: Vec<&str> = self.referee.names().iter().map(Name::as_str).chain(own_cards).collect();
        let english = in_english(said.value, &names);

        let spellings = spelt_out(&english, self.referee.side());
        let spellings: Vec<Line<'_>> = spellings.iter().map(|text| line.saying(text)).collect();
        if let Some(several) = self.several_moves(&spellings, &read) {
            return Err(several);
        }
        let is_understood = |line: &Line<'_>| !matches!(read(line), Err(Objection::Syntax(_)));
        // A line of nothing but courtesies must not pass for a blank one.
        let is_of_use = |english: &Line<'_>| english.text() != line.text() && !english.is_blank();
        let translation = Some(line.saying(&english)).filter(is_of_use);
        if is_understood(translation.as_ref().unwrap_or(line)) {
            return Ok(translation);
        }
        let only_spelling = <[_; 1]>::try_from(spellings).ok().into_iter().flatten();
        // Rosa may be at the table, and `rosa 5` still be a card. The word for one may be an article: `un joker`.
        let without_article = english.split(' ').filter(|&word| word != "one").collect::<Vec<_>>().join(" ");
        let others = only_spelling.chain([line.in_english(&[]), line.saying(&without_article)]);
        let other = others.filter(is_of_use).find(is_understood);
        Ok(other.or_else(|| translation.filter(|_| !is_understood(line))))
    }

    /// The objection that `readings` are different moves, if they are.
    fn several_moves(
        &self,
        readings: &[Line<'_>],
        read: impl Fn(&Line<'_>) -> Result<Statement, Objection>,
    ) -> Option<Objection> {
        let seat = self.actor.speaker.filter(|_| readings.len() > 1)?;
        let view = self.referee.game()?.view(seat);
        let options =
            readings.iter().map(|line| self.action_of(&read(line).ok()?, &view)).collect::<Option<_>>()?;
        Some(Objection::SeveralMoves { seat, options })
    }
}
