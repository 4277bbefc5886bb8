//! The bots at a table or in a room: seating one, asking it for its moves, and sending it away.

use super::seated::Invitation;
use super::{Entrant, Fault, Roster, SeatedBot};
use crate::game::engine::{Action, AnySink, Event, Game, MAX_PLAYERS, Phase, Seat, SeatSet};
use crate::language::find_seat;
use crate::table::log::Entry;
use crate::table::referee::{News, Notice, Referee};

#[derive(Default)]
pub(crate) struct SeatedBots([Option<SeatedBot>; MAX_PLAYERS]);

/// Bots that are to go. Dropping this may take seconds, which a program has in which to exit.
pub(crate) struct Dismissed(pub Vec<SeatedBot>);

/// All that a bot needs in order to choose, so that it can do so in another thread.
pub(crate) struct BotTurn {
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub kind: Entrant,
    bot: Thinker,
    backlog: Vec<Entry>,
    game: Game,
}

enum Thinker {
    Seated(SeatedBot),
    Invited(Invitation),
}

/// What a bot has chosen.
pub(crate) struct Thought {
    pub bot: SeatedBot,
    /// A draw comes with what follows it, since a pause between the two would tell that the card fits. The bot
    /// has been told what it drew, so it must go if several are not all made.
    pub actions: Vec<Action>,
    /// A failure, and how many of the actions came before it.
    pub fault: Option<(Fault, usize)>,
}

impl SeatedBots {
    /// The seats whose bots `news` has made out of date.
    pub(crate) fn outdated_by(&self, news: &[News], referee: &Referee) -> SeatSet {
        let everyone = || Seat::all(MAX_PLAYERS).collect();
        let outdated = |news: &News| match (news.entry().map(|entry| entry.event), news.notice()) {
            // A program is told the names once, when it is seated.
            (Some(Event::RoundStarted { round: 1, .. } | Event::Joined { .. }), _)
            | (_, Some(Notice::Reset | Notice::Renamed { .. })) => everyone(),
            // One that has failed is started again.
            (Some(Event::RoundStarted { .. }), _) => self.those(|bot| bot.contestant.is_down()),
            (_, Some(Notice::SeatChanged { player, .. })) => {
                find_seat(player, referee.names()).into_iter().collect()
            }
            _ => SeatSet::NONE,
        };
        news.iter().map(outdated).flat_map(SeatSet::iter).collect()
    }

    /// The seats of the outside programs, which are told how each round ends.
    pub(crate) fn programs(&self) -> SeatSet {
        self.those(|bot| bot.contestant.is_program())
    }

    fn those(&self, is_meant: impl Fn(&SeatedBot) -> bool) -> SeatSet {
        self.0.iter().flatten().filter(|bot| is_meant(bot)).map(|bot| bot.seat).collect()
    }

    pub(crate) fn dismiss(&mut self, seats: impl IntoIterator<Item = Seat>) -> Dismissed {
        Dismissed(seats.into_iter().filter_map(|seat| self.0[seat].take()).collect())
    }

    pub(crate) fn dismiss_all(&mut self) -> Dismissed {
        self.dismiss(Seat::all(MAX_PLAYERS))
    }

    /// Takes the bot of `seat` out to think. The rule set's usual bot plays for a human, and for an outside bot
    /// that a restarted server no longer has.
    pub(crate) fn ask(&mut self, seat: Seat, roster: &Roster, referee: &Referee) -> Option<BotTurn> {
        let game = referee.game()?.clone();
        let usual = || roster.kind(referee.rules().base.profile().opening.bot());
        let kind = referee.bot_at(seat).and_then(|name| roster.kind(name)).or_else(usual)?;
        let (backlog, bot) = match self.0[seat].take().filter(|bot| !bot.contestant.is_dismissed()) {
            Some(mut bot) => (bot.backlog(referee.log()), Thinker::Seated(bot)),
            None => {
                let invitation = Invitation::new(kind.clone(), seat, roster, referee);
                (referee.log().since(invitation.first_event), Thinker::Invited(invitation))
            }
        };
        Some(BotTurn { kind, bot, backlog: backlog.to_vec(), game })
    }

    pub(crate) fn put_back(&mut self, bot: SeatedBot) {
        let seat = bot.seat;
        self.0[seat] = Some(bot);
    }
}

impl Drop for SeatedBots {
    fn drop(&mut self) {
        self.dismiss_all();
    }
}

impl Drop for Dismissed {
    fn drop(&mut self) {
        // All are told first, so that their graces run side by side.
        self.0.iter_mut().for_each(|bot| bot.contestant.end_input());
    }
}

impl BotTurn {
    /// The moves for the rest of a turn or a chance. Once the round is over, the bot is only told so.
    pub(crate) fn think(self) -> Thought {
        let Self { bot, backlog, mut game, .. } = self;
        let mut bot = match bot {
            Thinker::Seated(bot) => bot,
            Thinker::Invited(invitation) => invitation.accept(),
        };
        bot.hear(&backlog);
        let mut thought = Thought { bot, actions: Vec::new(), fault: None };
        if game.turn().is_some() {
            while thought.choose(&mut game) {}
        } else {
            thought.bot.contestant.end_round();
            thought.note_fault();
        }
        thought
    }
}

impl Thought {
    /// Adds a move, and tells whether it was a draw after which the bot must choose again.
    fn choose(&mut self, game: &mut Game) -> bool {
        let seat = self.bot.seat;
        let action = game.view(seat).without_needless_call(self.bot.contestant.choose(game));
        self.note_fault();
        self.actions.push(action);

        let side = game.side();
        let mut drawn = Vec::new();
        let mut note: AnySink<'_> = &mut |event, secret| drawn.push(Entry::new(event, side, secret));
        let goes_on = action == Action::Draw
            && game.apply(seat, action, &mut note).is_ok()
            && game.phase() == Phase::Drawn;
        if goes_on {
            self.bot.hear(&drawn);
        }
        goes_on
    }

    fn note_fault(&mut self) {
        if let Some(fault) = self.bot.contestant.take_fault() {
            self.fault = Some((fault, self.actions.len()));
        }
    }
}
