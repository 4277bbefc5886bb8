//! What a room sends of its own accord.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::game::engine::Seat;
use crate::game::rules::Rules;
use crate::language::{Name, say};
use crate::table::referee::FaultKind;

/// One numbered change in a room, as one connection sees it. `E` is a list of events.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PushOf"))]
pub(crate) struct Push<E> {
    pub seq: u64,
    pub events: E,
    #[serde(flatten)]
    pub outlook: Outlook,
    /// The seconds left for the player on turn.
    pub clock: Option<u64>,
    /// The events in words.
    pub text: String,
    /// What the reader must do, in words for a screen with cards to tap.
    #[serde(default)]
    pub prompt: String,
    pub room: RoomState,
}

/// An event of a room rather than of its game. None holds a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum RoomEvent {
    Said {
        player: Name,
        text: String,
    },
    Away {
        player: Name,
    },
    Returned {
        player: Name,
    },
    /// A member has arrived who cannot be dealt in now.
    Queued {
        player: Name,
    },
    /// One who is waiting has taken another name. The table tells of the others in the same form.
    Renamed {
        player: Name,
        was: Name,
    },
    RematchAsked {
        player: Name,
    },
    /// The host has dawdled, and so anyone may deal the next round.
    DealOpened,
    Unseated {
        player: Name,
        kicked: bool,
    },
    HostChanged {
        player: Name,
    },
    Locked {
        on: bool,
    },
    ClockSet {
        seconds: Option<u32>,
    },
    PaceSet {
        ms: u32,
    },
    HintsSet {
        on: bool,
    },
    ClockWarning {
        player: Name,
        seconds: u32,
    },
    TimedOut {
        player: Name,
    },
    Reseated,
    /// The match has been taken back to a turn of the last round.
    Retried {
        turn: u32,
    },
    Fault {
        player: Name,
        kind: FaultKind,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomState {
    pub code: String,
    /// The reader, unless they only watch.
    pub you: Option<Name>,
    /// Who has the host's rights now.
    pub host: Option<Name>,
    /// Whom `host` stands in for, if anyone.
    pub absent_host: Option<Name>,
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(with = "changed_rules")]
    #[cfg_attr(test, ts(type = "Record<string, string | number | string[]>"))]
    pub rules: Rules,
    /// In the order of the state's players.
    pub seats: Vec<SeatState>,
    /// The members who wait to be dealt in, in the order in which they will be.
    #[serde(default)]
    pub waiting: Vec<Name>,
    /// How many more this match could seat, or once it is over, the next. Those who wait come first.
    #[serde(default)]
    pub free_seats: usize,
    /// Who has asked for a rematch during this round.
    #[serde(default)]
    pub rematch: Vec<Name>,
    /// Whether anyone may deal the next round.
    #[serde(default)]
    pub deal_open: bool,
    /// Why no new match could be dealt, in words for a screen. It is `None` during a match.
    pub cannot_deal: Option<String>,
}

/// What the host chooses besides the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Settings {
    pub locked: bool,
    /// The seconds that a turn may take.
    pub clock: Option<u32>,
    /// Milliseconds before each move of a bot.
    pub pace: u32,
    pub hints: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatState {
    pub name: Name,
    pub owner: Owner,
    /// The kind of bot that plays the seat, its own or as a stand-in.
    pub bot: Option<String>,
}

/// Whose a seat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Owner {
    Present,
    Away,
    Bot,
    /// It has been given up.
    Gone,
}

/// The answer to `open`, `join`, `watch` and `back`, and to a watcher's `join`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Welcome {
    pub room: String,
    /// A watcher has no token and no name.
    pub token: Option<String>,
    pub you: Option<Name>,
}

/// The last line of a connection.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename = "closed")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Closed {
    pub reason: Farewell,
    pub message: String,
}

/// Why the server hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Farewell {
    Quit,
    Left,
    Kicked,
    Replaced,
    RoomClosed,
    Stopping,
    TooLate,
    TooMany,
    TooFast,
    WrongCodes,
    NotHttp,
}

impl fmt::Display for Farewell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Quit => say!("room-farewell-quit"),
            Self::Left => say!("room-farewell-left"),
            Self::Kicked => say!("room-farewell-kicked"),
            Self::Replaced => say!("room-farewell-replaced"),
            Self::RoomClosed => say!("room-farewell-closed"),
            Self::Stopping => say!("room-farewell-stopping"),
            Self::TooLate => say!("room-farewell-too-late"),
            Self::TooMany => say!("room-farewell-too-many"),
            Self::TooFast => say!("room-farewell-too-fast"),
            Self::WrongCodes => say!("room-farewell-wrong-codes"),
            Self::NotHttp => say!("room-farewell-not-http"),
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { locked: false, clock: Some(60), pace: 1000, hints: false }
    }
}

impl RoomState {
    pub(crate) fn own_seat(&self) -> Option<Seat> {
        let is_own = |seat: &SeatState| seat.owner != Owner::Gone && Some(&seat.name) == self.you.as_ref();
        self.seats.iter().position(is_own).and_then(Seat::new)
    }

    pub(crate) fn is_played_by_a_bot(&self) -> bool {
        self.own_seat().is_some_and(|seat| self.seats[seat.index()].bot.is_some())
    }

    /// Whether the reader will be in the next deal, if they are waiting.
    pub(crate) fn is_in_the_next_deal(&self) -> Option<bool> {
        let place = self.waiting.iter().position(|name| Some(name) == self.you.as_ref())?;
        Some(place < self.free_seats)
    }

    pub(crate) fn is_own_room(&self) -> bool {
        self.you.is_some() && self.you == self.host
    }
}

/// Rules as their `set` and the options that differ from it.
mod changed_rules {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::rules::Rules;
    use crate::output::protocol::message::{options_to_json, rules_from_json};

    pub(super) fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        let base = Rules::new(rules.base);
        options_to_json(rules, |option| option.differs(rules, &base)).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        rules_from_json(&Deserialize::deserialize(deserializer)?).map_err(Error::custom)
    }
}
