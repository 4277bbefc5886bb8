//! The commands that only look.

use super::reply::{Answer, Hint, Order, Score};
use super::{Code, Error, Player, Table, Voice, render};
use crate::bots::{advise, bot_seed};
use crate::cards::Color;
use crate::engine::{Event, Seat};
use crate::language::{Look, Written};
use crate::protocol::{Eyes, PlayerState, State, rules_to_json};

impl Table {
    /// The players in seat order, with every hand.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.seats().map(|seat| self.player(seat))
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        let (&hand, score) =
            self.game().map_or(self.now.setup.arranged(seat), |game| (game.hand(seat), game.score(seat)));
        Player { hand, score, ..Player::new(self.name(seat).as_str()) }
    }

    pub(crate) fn voice(&self) -> Voice<'_> {
        Voice::new(self.names(), self.rules())
    }

    /// The colour that was in force before the last play.
    pub(crate) fn previous_color(&self) -> Option<Color> {
        let mut colors = self.history.record.log.iter().rev().filter_map(|entry| match entry.event {
            Event::Played { card, color, .. } | Event::Flipped { card, color } => color.or(card.color()),
            Event::ColorNamed { color, .. } => Some(color),
            _ => None,
        });
        colors.nth(1)
    }

    pub(super) fn look(&self, look: &Look, prefix: Option<Seat>) -> Result<Answer, Error> {
        let (eyes, speaker) = (prefix.map_or(self.eyes(), Eyes::Seat), prefix.or(self.speaker()));
        Ok(match look {
            Look::Hand(name) => {
                let own = if let Eyes::Seat(seat) = eyes {
                    Some(seat)
                } else {
                    speaker.filter(|&seat| eyes.see(seat))
                };
                let seat = name.as_ref().map(|name| self.seat(name)).transpose()?.or(own);
                let seat =
                    seat.ok_or_else(|| Error::new(Code::Ambiguous, "say whose hand, as in `hand Ann`"))?;
                let Player { name, hand, .. } = self.player(seat);
                Answer::Hand { player: name, cards: hand.iter().collect(), peek: !eyes.see(seat) }
            }
            Look::State => Answer::State(Box::new(self.state(eyes, speaker))),
            Look::Legal => Answer::Legal { legal: self.state(eyes, speaker).legal },
            Look::Score => {
                let scores = self.players().map(|Player { name, score, .. }| Score { name, score }).collect();
                Answer::Scores { scores, target: self.rules().target }
            }
            Look::Rules => Answer::Rules { rules: rules_to_json(self.rules()) },
            Look::Log(count) => {
                let log = &self.history.record.log;
                let round =
                    || log.iter().rposition(|entry| matches!(entry.event, Event::RoundStarted { .. }));
                let shown = &log
                    [count.map_or_else(|| round().unwrap_or(0), |count| log.len().saturating_sub(count))..];
                let events =
                    shown.iter().map(|entry| serde_json::json!(entry.tell(self.names(), eyes))).collect();
                Answer::Log {
                    events,
                    lines: shown.iter().filter_map(|entry| self.voice().narrate(entry, eyes)).collect(),
                }
            }
            Look::Hint => Answer::Hints { hints: self.hints(eyes, speaker)? },
            Look::Card(card) => Answer::Card {
                card: *card,
                action_code: card.action_code(),
                value: self.rules().points(*card),
            },
            Look::Compare(one, other) => Answer::Comparison {
                cards: [*one, *other],
                symbol: Order(one.cmp_symbol(*other)),
                color: Order(one.cmp_color(*other)),
                both: Order(one.cmp(other)),
            },
            Look::Help(topic) => Answer::Help { help: render::help(topic.as_ref(), self.rules())? },
        })
    }

    fn state(&self, eyes: Eyes, speaker: Option<Seat>) -> State {
        if let Some(game) = self.game() {
            return State::of(game, self.names(), eyes, speaker);
        }
        let player = |seat| {
            let Player { name, hand, score } = self.player(seat);
            PlayerState {
                name,
                cards: hand.len(),
                hand: eyes.see(seat).then(|| hand.iter().collect()),
                score,
                out: false,
            }
        };
        State::in_setup(self.seats().map(player).collect(), self.pile().len())
    }

    fn hints(&self, eyes: Eyes, speaker: Option<Seat>) -> Result<Vec<Hint>, Error> {
        let game = self.started()?;
        let idle = || Error::new(Code::NoChance, "there is no move to make just now, so there is no hint");
        let seat = speaker.filter(|&seat| game.legal(seat).next().is_some()).ok_or_else(idle)?;
        if !eyes.see(seat) {
            let name = self.name(seat).written();
            return Err(Error::new(
                Code::NotAllowed,
                format!("this view hides that hand; `{name}: hint` asks as its owner"),
            ));
        }
        let seen = self.history.record.log.iter().map(|entry| (entry.event, entry.shown(Eyes::Seat(seat))));
        let advice = advise(&game.view(seat), seen, bot_seed(self.seed(), seat));
        let hints = advice.into_iter().map(|advice| Hint {
            command: Written(game.view(seat).tidy(advice.action), self.names()).to_string(),
            chance: advice.chance,
            margin: advice.margin,
            reason: advice.reason.describe(&|seat| self.voice().object(seat).to_owned()),
        });
        Ok(hints.collect())
    }
}
