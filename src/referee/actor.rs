//! Who gives a command, what they may do, and what they may see. No other place works these out.

use super::{Objection, Referee};
use crate::engine::{Action, Game, Seat, SeatSet};
use crate::language::{Change, Command, Look, Move, Speaker, Viewpoint, find_seat};
use crate::redact::Audience;

/// Whoever gives a command.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Actor {
    /// The player named before the command, who has only a player's rights. `None` is whoever runs the table.
    pub player: Option<Seat>,
    /// Whom a move or a look speaks for.
    pub speaker: Option<Seat>,
    /// Whose secrets they may be shown.
    pub audience: Audience,
}

impl Actor {
    /// Someone who only watches.
    pub(crate) const SPECTATOR: Self = Self { player: None, speaker: None, audience: Audience::Public };

    /// A player who speaks for themselves.
    pub(crate) const fn player(seat: Seat) -> Self {
        Self { player: Some(seat), speaker: Some(seat), audience: Audience::Seat(seat) }
    }

    /// The speaker, if their hand may be shown.
    pub(crate) fn visible_speaker(&self) -> Option<Seat> {
        self.speaker.filter(|&seat| self.audience.sees(seat))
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

    /// Whoever runs the table, looking at it through `view`.
    pub(crate) fn table_actor(&self, view: &Viewpoint) -> Actor {
        let speaker = self.default_speaker();
        let audience = match view {
            Viewpoint::All => Audience::All,
            Viewpoint::Public => Audience::Public,
            Viewpoint::Player(name) => find_seat(name, self.names()).into(),
            Viewpoint::Turn => self.only_human().or(speaker.filter(|&seat| self.is_human(seat))).into(),
        };
        Actor { player: None, speaker, audience }
    }

    /// The table may do anything. A player may move, and look at what that player may see.
    pub(crate) fn check_rights(&self, actor: &Actor, command: &Command) -> Result<(), Objection> {
        let Some(seat) = actor.player else { return Ok(()) };
        let allowed = match command {
            Command::Look(Look::Hand(Some(owner))) | Command::Review(Some(owner))
                if self.seat(owner)? != seat =>
            {
                return Err(Objection::AnothersHand(seat));
            }
            Command::Look(look) => is_open_to_players(look),
            Command::Change(change) => matches!(change, Change::Move(_)),
            Command::Hint | Command::Review(_) | Command::Help(_) => true,
            Command::Expect(_)
            | Command::View(_)
            | Command::Version(_)
            | Command::Auto
            | Command::Undo(_)
            | Command::Save(_)
            | Command::Load(_)
            | Command::Quit
            | Command::Prefer(_)
            | Command::Prompt(_) => false,
        };
        if allowed { Ok(()) } else { Err(Objection::TableOnly(seat)) }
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

const fn is_open_to_players(look: &Look) -> bool {
    match look {
        Look::Hand(_)
        | Look::Hands
        | Look::State
        | Look::Legal
        | Look::Score
        | Look::Rules
        | Look::Log(_)
        | Look::Card(_)
        | Look::Compare(..) => true,
        Look::Deck(_) | Look::DeckSize => false,
    }
}
