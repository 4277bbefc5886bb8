//! Whether all that a command names exists: its players, its kind of bot and its option's value.

use super::new_match::level_of;
use super::{BotNames, HelpPage, Objection, Referee};
use crate::language::{
    Arrange, At, Change, Command, Control, Fact, Look, Move, Name, Rights, Seating, Setup, Statement,
    TableCommand, Target, Venue,
};

impl Referee {
    pub(crate) fn check_words(&self, statement: &Statement, bots: &impl BotNames) -> Result<(), Objection> {
        let command = &statement.command.value;
        let speaker = statement.speaker.iter().map(|speaker| &speaker.name);
        for name in speaker.chain(players_named(command)) {
            self.seat(name)?;
        }
        match command {
            Command::Control(Control::Table(TableCommand::View(view))) => self.check_view(view).map(drop),
            Command::Change(Change::New(new)) => level_of(new, bots).map(drop),
            Command::Help(topic) => {
                HelpPage::on(topic.as_ref(), self.vocabulary(), Rights::Host, Venue::Script).map(drop)
            }
            Command::Change(Change::Seating(Seating::Bot(_, kind)))
                if bots.bot_named(&kind.value).is_none() =>
            {
                Err(Objection::UnknownBot(kind.clone()))
            }
            Command::Change(Change::Setup(Setup::Set(option, value))) => {
                self.rules_with(option, value).map(drop)
            }
            _ => Ok(()),
        }
    }
}

/// The players who must be seated for `command` to mean anything.
fn players_named(command: &Command) -> Vec<&At<Name>> {
    match command {
        Command::Change(Change::Arrange(Arrange::Detail(detail))) => detail.value.players().iter().collect(),
        Command::Change(change) => player_changed(change).into_iter().collect(),
        Command::Expect(fact) => players_in(&fact.value),
        Command::Look(Look::Hand(name)) | Command::Review(name) => name.iter().collect(),
        _ => Vec::new(),
    }
}

fn player_changed(change: &Change) -> Option<&At<Name>> {
    match change {
        Change::Setup(Setup::Dealer(name)) => name.as_ref(),
        Change::Arrange(Arrange::Hand(name, _) | Arrange::Score(name, _))
        | Change::Seating(
            Seating::Bot(name, _)
            | Seating::Human(name)
            | Seating::Replace(_, name)
            | Seating::Rename(name, _)
            | Seating::Kick(name),
        ) => Some(name),
        Change::Move(written) => player_in(written),
        _ => None,
    }
}

const fn player_in(written: &Move) -> Option<&At<Name>> {
    match written {
        Move::CatchNamed(name)
        | Move::Play(_, Some(Target { name, maybe_with: None }))
        | Move::PlayDrawn { target: Some(Target { name, maybe_with: None }), .. } => Some(name),
        _ => None,
    }
}

fn players_in(fact: &Fact) -> Vec<&At<Name>> {
    match fact {
        Fact::Turn(name)
        | Fact::Backs(name, _)
        | Fact::Cards(name, _)
        | Fact::Hand(name, _)
        | Fact::Score(name, _) => vec![name],
        Fact::Exposed(name) | Fact::Winner(name) | Fact::Champion(name) => name.iter().collect(),
        Fact::Places(names) => names.iter().collect(),
        Fact::Legal(moves) => moves.iter().filter_map(player_in).collect(),
        Fact::Phase(_)
        | Fact::Top(_)
        | Fact::Color(_)
        | Fact::Side(_)
        | Fact::Direction(_)
        | Fact::Deck(_)
        | Fact::Discards(_)
        | Fact::Pending(_) => Vec::new(),
    }
}
