//! Who sits where, and who is a bot.

use std::sync::Arc;

use super::{Actor, BotNames, News, Notice, Objection, Referee};
use crate::game::engine::{Action, JoinError, MAX_PLAYERS, Seat};
use crate::language::{At, Move, Name, Seating, Viewpoint, find_seat};
use crate::table::record::{Step, StepError};

fn check_unique(name: &At<Name>, seated: &[Name]) -> Result<(), Objection> {
    match seated.iter().find(|&other| *other == name.value) {
        Some(twin) => Err(Objection::DuplicateName { name: name.clone(), seated: twin.clone() }),
        None => Ok(()),
    }
}

/// Whether `name` can be seen, and told by eye from each of `seated`.
pub(crate) fn check_new_name(name: &At<Name>, seated: &[Name]) -> Result<(), Objection> {
    check_unique(name, seated)?;
    if name.value.is_invisible() {
        return Err(Objection::InvisibleName(name.span));
    }
    match seated.iter().find(|other| other.looks_like(&name.value)) {
        Some(twin) => Err(Objection::LookAlike { name: name.clone(), seated: twin.clone() }),
        None => Ok(()),
    }
}

impl Referee {
    /// Whether these people can share a table.
    pub(super) fn check_names(&self, names: &[At<Name>]) -> Result<(), Objection> {
        if let Some(extra) = names.get(MAX_PLAYERS) {
            return Err(Objection::TooManyPlayers(At { value: names.len(), span: extra.span }));
        }
        for (index, name) in names.iter().enumerate() {
            self.check_name(name, &At::values::<Vec<_>>(&names[..index]))?;
        }
        Ok(())
    }

    /// Whether `name` can be told from the names of those who are `seated`.
    pub(crate) fn check_name(&self, name: &At<Name>, seated: &[Name]) -> Result<(), Objection> {
        if self.is_replaying { check_unique(name, seated) } else { check_new_name(name, seated) }
    }

    pub(super) fn seat_humans(&mut self, names: Arc<[Name]>, news: &mut Vec<News>) -> Result<(), Objection> {
        let loses_out = |&seat: &Seat| self.state.setup.is_arranged(seat) && !names.contains(self.name(seat));
        if let Some(seat) = self.seats().find(loses_out) {
            return Err(Objection::WouldUnseat(seat));
        }
        Ok(self.take(Step::Players(names), news)?)
    }

    /// `leave` before the deal.
    pub(super) fn unseat(&mut self, seat: Seat, news: &mut Vec<News>) -> Result<(), Objection> {
        let player = self.name(seat).clone();
        let count = self.state.setup.arranged_cards(seat).len();
        self.take(Step::Unseat(seat), news)?;
        news.push(Notice::Left { player, count }.into());
        Ok(())
    }

    pub(super) fn change_seats(
        &mut self,
        seating: &Seating,
        bots: &impl BotNames,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        let (seat, bot) = match seating {
            Seating::Bots(on) => {
                self.switch_bots(*on);
                news.push(Notice::BotsSwitched { on: *on }.into());
                return Ok(());
            }
            Seating::Bot(name, kind) => {
                let seat = self.seat(name)?;
                let bot = bots.bot_named(&kind.value).ok_or_else(|| Objection::UnknownBot(kind.clone()))?;
                (seat, Some(bot))
            }
            Seating::Human(name) => {
                let seat = self.seat(name)?;
                if self.for_people && self.game().is_some_and(|game| game.has_left(seat)) {
                    return Err(Objection::HasLeft(seat));
                }
                (seat, None)
            }
            Seating::Join(name) => return self.join(name, news),
            Seating::Replace(name, old) => return self.replace(self.seat(old)?, name, news),
            Seating::Rename(old, new) => return self.rename(self.seat(old)?, new, news),
            Seating::Kick(name) => {
                return self.make_move(&Actor::player(self.seat(name)?), &Move::Plain(Action::Leave), news);
            }
        };
        self.take(Step::HandOver(seat, bot.clone()), news)?;
        news.push(Notice::SeatChanged { player: self.name(seat).clone(), bot }.into());
        Ok(())
    }

    fn join(&mut self, name: &At<Name>, news: &mut Vec<News>) -> Result<(), Objection> {
        let Some(seat) = find_seat(&name.value, self.names()).filter(|_| self.game().is_some()) else {
            self.check_name(name, self.names())?;
            if self.game().is_none() && self.names().len() >= *self.rules().base.players().end() {
                return Err(Objection::CannotJoin(JoinError::Full));
            }
            self.take(Step::Join(name.value.clone()), news)?;
            // Before the deal there is no game to tell of it.
            news.extend(self.game().is_none().then(|| Notice::Joined { player: name.value.clone() }.into()));
            return Ok(());
        };
        Ok(self.take(Step::Rejoin(seat), news)?)
    }

    fn replace(&mut self, seat: Seat, name: &At<Name>, news: &mut Vec<News>) -> Result<(), Objection> {
        self.check_name(name, &self.names_besides(seat))?;
        self.take(Step::Replace(seat, name.value.clone()), news).map_err(|error| match error {
            StepError::Join(JoinError::Playing) => Objection::StillPlaying(seat),
            error => error.into(),
        })
    }

    fn names_besides(&self, seat: Seat) -> Vec<Name> {
        self.seats().filter(|&other| other != seat).map(|other| self.name(other).clone()).collect()
    }

    fn rename(&mut self, seat: Seat, name: &At<Name>, news: &mut Vec<News>) -> Result<(), Objection> {
        self.check_name(name, &self.names_besides(seat))?;
        let was = self.name(seat).clone();
        self.take(Step::Rename(seat, name.value.clone()), news)?;
        news.push(Notice::Renamed { player: name.value.clone(), was }.into());
        Ok(())
    }

    pub(crate) fn seating(&self) -> Vec<Step> {
        self.state.seating()
    }

    /// Holds the bots, or lets them go on.
    pub(crate) fn give_to_a_person(&mut self, seat: Seat) {
        if !self.is_human(seat) {
            self.take(Step::HandOver(seat, None), &mut Vec::new()).expect("any seat can be handed over");
        }
    }

    pub(crate) const fn switch_bots(&mut self, on: bool) {
        if self.state.bots_on != on {
            self.state.bots_on = on;
            self.history.note_change();
        }
    }

    /// The notice that `view` has been chosen, if it is a view of this table.
    pub(crate) fn check_view(&self, view: &At<Viewpoint>) -> Result<Notice, Objection> {
        let (word, player) = match &view.value {
            Viewpoint::All => ("all", None),
            Viewpoint::Public => ("public", None),
            Viewpoint::Turn => ("turn", None),
            Viewpoint::Player(name) => {
                let seat = self.seat(&At { value: name.clone(), span: view.span })?;
                ("player", Some(self.name(seat).clone()))
            }
        };
        Ok(Notice::ViewChosen { view: word, player })
    }
}
