//! What a screen needs besides the [`State`], so that it can be drawn without the rules.

use serde::{Deserialize, Serialize};

use super::State;
use crate::game::cards::{Card, Faces, Shade};
use crate::game::engine::{Action, Event, Game, Phase, Play, Seat, View};
use crate::game::rules::Catch;
use crate::language::{Name, Vocabulary, Written};
use crate::table::referee::{Actor, Referee, Todo};

/// All that one reader's screen is drawn from.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outlook {
    #[cfg_attr(test, ts(type = "State"))]
    pub state: State,
    #[serde(default)]
    pub cues: Cues,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cues {
    pub todo: Option<Todo>,
    /// The plays of `legal`, taken apart.
    pub plays: Vec<OpenPlay>,
    /// The other moves that would be accepted.
    pub moves: Vec<OpenMove>,
    /// Whether a play could now leave one card, under rules that want the call.
    pub call_due: bool,
    /// Whether that call has been made already.
    pub called: bool,
    /// Whether the colour that is being named, or the penalty, means drawing until a colour shows.
    pub until_color: bool,
    pub challenge: Option<OpenChallenge>,
    pub partners: Vec<String>,
    /// Only once the round is over.
    pub result: Option<RoundResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OpenPlay {
    pub command: String,
    /// The same command with the UNO call, if the play leaves one card.
    pub with_call: Option<String>,
    pub card: Card,
    /// The colour named with a wild.
    pub color: Option<Shade>,
    /// The player whom it names.
    pub swap: Option<String>,
    /// Whether that player must draw, and does not only swap hands.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(optional, as = "Option<bool>"))]
    pub aims: bool,
    /// Whether it keeps the turn for another card.
    pub more: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum OpenMove {
    Draw,
    Pass,
    Uno,
    Catch,
    Wait,
    Leave,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OpenChallenge {
    /// The colour that makes the suspect a bluffer, if they held it.
    pub color: Shade,
    /// The cards that a wrong challenger draws.
    pub cost: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoundResult {
    /// `None` if the round was blocked or given up.
    pub winner: Option<String>,
    #[serde(default)]
    pub ending: Ending,
    /// In seat order.
    pub hands: Vec<FinalHand>,
}

/// How a round, and perhaps the match, came to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Ending {
    #[default]
    WentOut,
    /// All but the winner were knocked out of the round, or left it.
    LastIn,
    Blocked,
    /// All the champion's rivals left the match.
    OthersLeft,
    Abandoned,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FinalHand {
    pub cards: Vec<Card>,
    /// What the hand adds to the round's score; `None` if it does not count.
    pub points: Option<u32>,
    /// What the round added to this player's score.
    #[serde(default)]
    pub gain: u32,
    pub knocked_out: bool,
    pub in_match: bool,
}

impl OpenMove {
    const ALL: [(Self, Action); 6] = [
        (Self::Draw, Action::Draw),
        (Self::Pass, Action::Pass),
        (Self::Uno, Action::Uno),
        (Self::Catch, Action::Catch),
        (Self::Wait, Action::Wait),
        (Self::Leave, Action::Leave),
    ];
}

impl Outlook {
    /// That of `seat`, or with `None` of a spectator.
    pub(crate) fn of(referee: &Referee, seat: Option<Seat>) -> Self {
        let state = State::seen_by(referee.state(), &seat.map_or(Actor::SPECTATOR, Actor::player));
        let Some(game) = referee.game() else { return Self { state, cues: Cues::default() } };
        let mut cues = seat.map(|seat| Cues::of(&game.view(seat), referee.names())).unwrap_or_default();
        if !game.phase().in_play() {
            cues.result = Some(RoundResult::of(game, referee));
        }
        Self { state, cues }
    }
}

impl Cues {
    /// The cues of the seat of `view`, with no result.
    fn of(view: &View<'_>, names: &[Name]) -> Self {
        let play = |action: Action| match action {
            Action::Play(play) => Some(OpenPlay::of(play, view, names)),
            _ => None,
        };
        let moves = OpenMove::ALL.into_iter().filter(|&(_, action)| view.allows(action));
        let challenge =
            |color| OpenChallenge { color: view.side().shade(color), cost: view.cost_of_wrong_challenge() };
        let others = view.active().without(view.seat());
        let partners = others.iter().filter(|&other| view.same_side(view.seat(), other));
        Self {
            todo: Todo::of(view),
            plays: view.legal().filter_map(play).collect(),
            moves: moves.map(|(open, _)| open).collect(),
            call_due: view.rules().catch != Catch::Off && view.is_call_due() && !view.playable().is_empty(),
            called: view.has_called(),
            until_color: if view.phase() == Phase::Color {
                view.draws_after_naming()
            } else {
                view.owes_color()
            },
            challenge: view.covered_color().filter(|_| view.on_turn()).map(challenge),
            partners: partners.map(|seat| names[seat.index()].to_string()).collect(),
            result: None,
        }
    }

    pub(crate) fn allow(&self, open: OpenMove) -> bool {
        self.moves.contains(&open)
    }

    pub(crate) fn playable(&self) -> Faces {
        self.plays.iter().fold(Faces::NONE, |faces, play| faces | Faces::only(play.card))
    }
}

impl OpenPlay {
    fn of(play: Play, view: &View<'_>, names: &[Name]) -> Self {
        let written = |play: Play| Written(Action::Play(play), names, Vocabulary::of(view)).to_string();
        let leaves_one = view.left_after(play) == 1 && !play.keeps_turn();
        Self {
            command: written(play),
            with_call: leaves_one.then(|| written(play.calling_uno(true))),
            card: play.card(),
            color: play.color().filter(|_| play.card().is_wild()).map(|color| view.side().shade(color)),
            swap: play.target().map(|seat| names[seat.index()].to_string()),
            aims: view.rules().card_box().sets.aiming.contains(play.card()),
            more: play.keeps_turn(),
        }
    }
}

impl RoundResult {
    /// The end of the round of `game`, which is that of `referee`. Every hand is public by then.
    fn of(game: &Game, referee: &Referee) -> Self {
        let winner = referee.who_went_out();
        let log = referee.log();
        let events: Vec<Event> = log.since(log.round_start()).iter().map(|entry| entry.event).collect();
        let gain = |seat: Seat| {
            events.iter().find_map(|event| match *event {
                Event::Scored { player, points, .. } if player == seat => Some(points),
                _ => None,
            })
        };
        let counts = |seat: Seat| winner.is_some_and(|winner| !game.same_side(seat, winner));
        let hand = |seat: Seat| FinalHand {
            cards: game.hand(seat).iter().collect(),
            points: counts(seat).then(|| game.points_held(seat)),
            gain: gain(seat).unwrap_or(0),
            knocked_out: game.knocked_out().contains(seat),
            in_match: game.in_match().contains(seat),
        };
        Self {
            winner: winner.map(|seat| referee.name(seat).to_string()),
            ending: Ending::of(&events, game, winner),
            hands: Seat::all(game.players()).map(hand).collect(),
        }
    }
}

impl Ending {
    /// That of the round with these `events`.
    fn of(events: &[Event], game: &Game, winner: Option<Seat>) -> Self {
        let is_blocked = events.iter().any(|event| matches!(event, Event::Blocked { .. }));
        let end_of_match = events.windows(2).find(|pair| matches!(pair[1], Event::MatchOver { .. }));
        match (end_of_match, winner) {
            (Some([Event::Left { .. }, Event::MatchOver { champion: Some(_) }]), _) => Self::OthersLeft,
            _ if is_blocked => Self::Blocked,
            (Some([_, Event::MatchOver { champion: None }]), _) | (_, None) => Self::Abandoned,
            (_, Some(winner)) if game.hand(winner).is_empty() => Self::WentOut,
            (_, Some(_)) => Self::LastIn,
        }
    }
}
