//! Who sits where, who is a bot, and whose view replies show.

use super::reply::Notice;
use super::{Code, Error, Intent, Reply, Table};
use crate::arena::Kind;
use crate::engine::{MAX_PLAYERS, Seat};
use crate::language::{At, Name, Seating, Viewpoint};

impl Table {
    pub(super) fn seat_named(&mut self, names: &[At<Name>]) -> Result<(), Error> {
        if let Some(extra) = names.get(MAX_PLAYERS) {
            let message = format!("a table seats at most {MAX_PLAYERS} players, not {}", names.len());
            return Err(Error::new(Code::Limit, message).at(extra.span));
        }
        for (index, name) in names.iter().enumerate() {
            if let Some(twin) = names[..index].iter().find(|earlier| earlier.value == name.value) {
                let message =
                    format!("{} is seated already; names must differ by more than letter case", twin.value);
                return Err(Error::new(Code::DuplicateName, message).at(name.span));
            }
        }
        self.seat_players(names.iter().map(|name| name.value.clone()).collect())
    }

    /// Seats these humans in place of whoever is there. What was arranged for a name stays with it.
    pub(super) fn seat_players(&mut self, names: Vec<Name>) -> Result<(), Error> {
        if let Some(seat) =
            self.seats().find(|&seat| self.now.setup.is_arranged(seat) && !names.contains(self.name(seat)))
        {
            let name = self.name(seat);
            let message = format!(
                "this would unseat {name}, who has a hand, a score or the deal arranged; `reset` first"
            );
            return Err(Error::new(Code::WouldUndo, message));
        }
        let origins: Vec<_> =
            names.iter().map(|name| self.seats().find(|&seat| self.name(seat) == name)).collect();
        self.setup_mut().reseat(&origins);
        self.history
            .write(format_args!("players {}", names.iter().map(Name::written).collect::<Vec<_>>().join(" ")));
        (self.now.bots, self.now.names) = (vec![None; names.len()].into(), names.into());
        Ok(())
    }

    /// `leave` before the deal: the seat goes, and any arranged hand returns to the deck.
    pub(super) fn unseat(&mut self, seat: Seat, reply: &mut Reply) -> Result<(), Error> {
        let (player, count) = (self.name(seat).clone(), self.now.setup.arranged(seat).0.len());
        if count > 0 {
            self.build(|setup| Ok(setup.hand(seat, &[])?))?;
        }
        let staying = || self.seats().filter(|&other| other != seat);
        let origins: Vec<_> = staying().map(Some).collect();
        let names = staying().map(|other| self.name(other).clone()).collect();
        let bots = staying().map(|other| self.now.bots[other.index()].clone()).collect();
        (self.now.names, self.now.bots) = (names, bots);
        self.setup_mut().reseat(&origins);
        self.history.write(format_args!("{}: leave", player.written()));
        reply.notice(Notice::Left { player, count });
        Ok(())
    }

    pub(super) fn change_seats(&mut self, seating: &Seating, reply: &mut Reply) -> Result<(), Error> {
        let (name, kind) = match seating {
            Seating::Bots(on) => {
                self.now.bots_on = *on;
                reply.notice(Notice::BotsSwitched { on: *on });
                return Ok(());
            }
            Seating::Bot(name, kind) => (name, Some(kind)),
            Seating::Human(name) => (name, None),
        };
        let seat = self.seat(name)?;
        let named = |kind: &At<String>| {
            Kind::named(&kind.value, &self.programs)
                .map_err(|message| Error::new(Code::UnknownBot, message).at(kind.span))
        };
        let kind = kind.map(named).transpose()?;
        reply.notice(Notice::SeatChanged {
            player: self.name(seat).clone(),
            bot: kind.as_ref().map(Kind::to_string),
        });
        self.hand_over(seat, kind);
        Ok(())
    }

    /// Gives `seat` to a bot, or with `None` to a human.
    pub(super) fn hand_over(&mut self, seat: Seat, kind: Option<Kind>) {
        let name = self.name(seat).written();
        match &kind {
            Some(kind) => self.history.write(format_args!("bot {name} {kind}")),
            None => self.history.write(format_args!("human {name}")),
        }
        std::sync::Arc::make_mut(&mut self.now.bots)[seat.index()] = kind;
        self.minds.forget(seat);
    }

    pub(super) fn set_view(
        &mut self,
        view: &At<Viewpoint>,
        intent: Intent,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let (word, player) = match &view.value {
            Viewpoint::All => ("all", None),
            Viewpoint::Public => ("public", None),
            Viewpoint::Turn => ("turn", None),
            Viewpoint::Player(name) => {
                let seat = self.seat(&At { value: name.clone(), span: view.span })?;
                ("player", Some(self.name(seat).clone()))
            }
        };
        reply.notice(Notice::ViewChosen { view: word, player });
        if intent == Intent::Do {
            self.view = view.value.clone();
        }
        Ok(())
    }

    /// Whether several humans take turns at one screen.
    pub(crate) fn is_shared(&self) -> bool {
        self.view == Viewpoint::Turn && self.humans().len() > 1
    }
}
