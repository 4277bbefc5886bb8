//! Who gives a command, whom it speaks for, and what they may see. No other place works these out.

use super::{Objection, Referee};
use crate::game::engine::{Action, Game, Seat, SeatSet};
use crate::language::{At, Line, Move, Name, Rights, Speaker, Viewpoint, find_seat};
use crate::table::log::Audience;

/// Whoever gives a command.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Actor {
    /// The player who speaks for themselves. `None` is whoever runs the table, or has no seat.
    pub player: Option<Seat>,
    /// Whom a move or a look speaks for.
    pub speaker: Option<Seat>,
    /// Whose secrets they may be shown.
    pub audience: Audience,
    pub rights: Rights,
}

impl Actor {
    /// Someone who only watches.
    pub(crate) const SPECTATOR: Self =
        Self { player: None, speaker: None, audience: Audience::Public, rights: Rights::Watcher };

    /// A player who speaks for themselves.
    pub(crate) const fn player(seat: Seat) -> Self {
        Self {
            player: Some(seat),
            speaker: Some(seat),
            audience: Audience::Seat(seat),
            rights: Rights::Player,
        }
    }

    /// The speaker, if their hand may be shown.
    pub(crate) fn visible_speaker(&self) -> Option<Seat> {
        self.speaker.filter(|&seat| self.audience.sees(seat))
    }

    /// A player speaks for themselves alone, and whoever runs the table for anyone.
    pub(crate) fn may_speak_for(&self, seat: Seat) -> bool {
        self.rights == Rights::Table || self.player == Some(seat)
    }

    /// Whose hand `hand` alone means.
    pub(super) fn own_seat(&self) -> Option<Seat> {
        self.audience.seat().or(self.visible_speaker())
    }
}

impl Referee {
    /// Whoever gives a command: the player named before it, or else the `table`.
    pub(crate) fn actor(&self, speaker: Option<&Speaker>, table: Actor) -> Result<Actor, Objection> {
        let Some(Speaker { name, hosted }) = speaker else { return Ok(table) };
        let seat = self.seat(name)?;
        // The table may speak for a bot, as a saved game does. Someone who merely claims its name may not.
        if *hosted && !self.is_human(seat) {
            return Err(Objection::BotsSeat(seat));
        }
        Ok(Actor::player(seat))
    }

    /// The same for a line that may not be a command at all.
    pub(crate) fn author(&self, line: &Line<'_>, table: Actor) -> Result<Actor, Objection> {
        self.actor(line.split_speaker().ok().and_then(|(speaker, _)| speaker).as_ref(), table)
    }

    /// Whoever runs the table, looking at it through `view`.
    pub(crate) fn table_actor(&self, view: &Viewpoint) -> Actor {
        let speaker = self.default_speaker();
        let audience = match view {
            Viewpoint::All => Audience::All,
            Viewpoint::Public => Audience::Public,
            Viewpoint::Player(name) => find_seat(name, self.names()).into(),
            Viewpoint::Turn => self.only_human().or(speaker.filter(|&seat| self.is_human(seat))).into(),
        };
        Actor { player: None, speaker, audience, rights: Rights::Table }
    }

    /// The seat of `name`, if `actor` may ask about its cards.
    pub(super) fn seat_open_to(&self, actor: &Actor, name: &At<Name>) -> Result<Seat, Objection> {
        let seat = self.seat(name)?;
        if actor.may_speak_for(seat) { Ok(seat) } else { Err(Objection::AnothersHand) }
    }

    /// The player on turn, or the human for whom that bot is waiting.
    fn default_speaker(&self) -> Option<Seat> {
        let turn = self.game()?.turn()?;
        let awaited = self.human_chances().iter().next().filter(|_| self.is_driven(turn));
        awaited.or(Some(turn))
    }

    /// Whom `written` speaks for. That is one player, except that a bare `wait` is for every human with a chance.
    pub(super) fn movers(&self, actor: &Actor, written: &Move) -> Result<SeatSet, Objection> {
        let is = |action: Action| matches!(written, Move::Plain(plain) if *plain == action);
        let seat = match (actor.player, actor.speaker) {
            (Some(player), _) => player,
            (None, None) if is(Action::Leave) => self.only_human().ok_or(Objection::WhoLeaves)?,
            // No other move is accepted outside a round, so any seat gets the right refusal.
            (None, None) => Seat::FIRST,
            (None, Some(_)) if is(Action::Wait) && !self.human_chances().is_empty() => {
                return Ok(self.human_chances());
            }
            (None, Some(speaker)) if is(Action::Uno) => self.caller(self.started()?, speaker)?,
            (None, Some(speaker)) => speaker,
        };
        Ok(SeatSet::NONE.with(seat))
    }

    /// Whom a bare `uno` speaks for: a human who forgot the call, and otherwise `speaker`.
    fn caller(&self, game: &Game, speaker: Seat) -> Result<Seat, Objection> {
        // A script may call for a bot. A person at the prompt never means to.
        let may_be_meant = self.is_human(speaker) || !self.for_people;
        match game.exposed().filter(|&seat| self.is_human(seat)) {
            Some(late) if late != speaker && may_be_meant && game.view(speaker).allows(Action::Uno) => {
                Err(Objection::TwoCallers { late, early: speaker })
            }
            late => Ok(late.unwrap_or(speaker)),
        }
    }
}
