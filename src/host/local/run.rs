//! Carrying out what a line asks for at a table, and choosing the audience of the reply.

use super::Table;
use super::driver::Whose;
use crate::game::engine::{Phase, SetupError, Silent};
use crate::host::cores::all_cores;
use crate::language::{At, Change, Control, Line, Seating, TableCommand, Venue, Viewpoint, say};
use crate::output::render::{Code, Data, Error, Rejection, Reply, Scene};
use crate::table::interpreter::{Instruction, Operation};
use crate::table::record::VERSION;
use crate::table::referee::{Actor, News, Notice, Objection};

/// Whether a command is meant, or only tried because it stands after `!`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Do,
    Try,
}

impl Table {
    pub(crate) fn execute_line(&mut self, line: &Line<'_>) -> Result<Reply, Error> {
        self.locale_of(line).during(|| {
            let outcome = match line.negation() {
                Some(negation) => self.expect_refusal(&negation, line),
                None => {
                    let instruction = self.interpret(line);
                    self.obey(instruction)
                }
            };
            let in_language = |reply| Reply { locale: Some(self.locale_of(line)), ..reply };
            outcome.map(in_language).map_err(|error| error.placed(line.text()))
        })
    }

    /// What a line without a `!` asks for. Nothing is done until it is given to [`Table::obey`].
    pub(crate) fn interpret(&mut self, line: &Line<'_>) -> Instruction {
        self.interpreter.interpret(&self.referee, self.actor(), line)
    }

    pub(crate) fn obey(&mut self, instruction: Instruction) -> Result<Reply, Error> {
        self.run(instruction, Intent::Do)
    }

    pub(super) fn run(&mut self, instruction: Instruction, intent: Intent) -> Result<Reply, Error> {
        let span = instruction.span();
        // A move is told to whoever made it, though the turn has passed on.
        let mover = instruction.as_move().map(|_| self.actor().audience);
        let Instruction { actor, operation, question, .. } = instruction;
        let quit = matches!(operation, Ok(Operation::Control(Control::Quit)));

        let mut news = Vec::new();
        let data = operation
            .map_err(Rejection::from)
            .and_then(|operation| self.carry_out(&actor, operation, intent, &mut news));
        let data = data
            .map_err(|rejection| self.scene(actor).explain_or_ask(rejection, question.as_ref()).at(span))?;

        let host = mover.unwrap_or_else(|| self.actor().audience);
        let reader = if actor.player.is_some() { actor.audience } else { host };
        Ok(Reply { data, reader, quit, ..Reply::new(&self.referee, host, news) })
    }

    fn carry_out(
        &mut self,
        actor: &Actor,
        operation: Operation,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<Option<Data>, Rejection> {
        Ok(match operation {
            Operation::Answer(answer) => Some(Data::Answer(answer)),
            Operation::Study(study) => Some(Data::Findings(study.run(all_cores(&self.skimming))?)),
            Operation::Change(change) => self.change(actor, &change, intent, news)?,
            Operation::Control(Control::Table(command)) => {
                self.control(actor, &command, intent, news).map(|()| None)?
            }
            // The prompt carries out its own commands, and those of rooms are not in the language here.
            Operation::Nothing
            | Operation::Control(Control::Quit | Control::Prompt(_) | Control::Room(_) | Control::Lobby(_)) => {
                None
            }
        })
    }

    fn control(
        &mut self,
        actor: &Actor,
        command: &TableCommand,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<(), Rejection> {
        match command {
            TableCommand::View(view) => {
                news.push(self.referee.check_view(view)?.into());
                if intent == Intent::Do {
                    self.view = view.value.clone();
                }
            }
            TableCommand::Version(version) => {
                check_version(version)?;
                if intent == Intent::Do {
                    self.referee.note_version();
                }
                if intent == Intent::Do && !self.loading.is_under_way() {
                    self.referee.set_replaying(true);
                }
            }
            TableCommand::Auto => self.auto(intent, news)?,
            TableCommand::Undo(count) => self.undo(*count, intent, news)?,
            TableCommand::Save { file, replace } => self.save(file, *replace, intent, news)?,
            TableCommand::Load(file) => self.load(file, intent, news)?,
            TableCommand::Prefer(preference) => news.push(self.prefer(actor, preference, intent)?.into()),
        }
        Ok(())
    }

    /// Has the referee make `change`, and lets the bots reply. The two are one command for `undo`.
    fn change(
        &mut self,
        actor: &Actor,
        change: &Change,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<Option<Data>, Objection> {
        let checkpoint = self.referee.execute(actor, change, &self.driver.roster, news)?;
        if intent == Intent::Try {
            self.referee.roll_back(checkpoint);
            return Ok(None);
        }
        let removed = news.iter().find_map(|news| match news.notice()? {
            Notice::DeckEdited { removed, .. } => *removed,
            _ => None,
        });
        self.follow_renaming(news);
        self.driver.follow(&self.referee, news);
        // A saved game that is typed or piped in has no last line, so it is taken to end with its deal.
        if self.venue() != Venue::Script && self.game().is_some() {
            self.referee.set_replaying(false);
        }
        if self.venue() != Venue::Prompt {
            self.drive(Whose::Bots, news);
        }
        if !self.is_replayed_reply(actor, change) {
            self.referee.keep(checkpoint);
        }
        Ok(removed.map(|card| Data::Answer(actor.see_removed(card))))
    }

    /// Keeps a `view` on, and their language for, a player who is renamed.
    fn follow_renaming(&mut self, news: &[News]) {
        for notice in news.iter().filter_map(News::notice) {
            let Notice::Renamed { player, was } = notice else { continue };
            self.readers.rename(was.as_str(), player.as_str());
            if let Viewpoint::Player(viewed) = &mut self.view
                && viewed == was
            {
                viewed.clone_from(player);
            }
        }
    }

    /// Whether this line of a loaded game is a bot's reply, or the holding of the bots, which `undo` takes back
    /// with the command before it.
    fn is_replayed_reply(&self, actor: &Actor, change: &Change) -> bool {
        let by_bot = actor.player.is_some_and(|seat| !self.referee.is_human(seat));
        self.loading.is_under_way() && (by_bot || matches!(change, Change::Seating(Seating::Bots(_))))
    }

    fn auto(&mut self, intent: Intent, news: &mut Vec<News>) -> Result<(), Objection> {
        let game = self.referee.started()?;
        match game.phase() {
            Phase::MatchOver => return Err(SetupError::MatchOver.into()),
            Phase::RoundOver => game.clone().next_round(&mut Silent)?,
            _ => {}
        }
        if intent == Intent::Do {
            let checkpoint = self.referee.checkpoint();
            self.drive(Whose::Everyone, news);
            self.referee.keep(checkpoint);
        }
        Ok(())
    }

    /// Makes the moves of one bot, if it is a bot's move, and tells what happened. It is undone with the last command.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn move_a_bot(&mut self) -> Option<Reply> {
        let mut news = Vec::new();
        let moved = self.driver.step(&mut self.referee, Whose::Bots, &mut news);
        (moved || !news.is_empty()).then(|| self.reply(news))
    }

    fn drive(&mut self, whose: Whose, news: &mut Vec<News>) {
        while self.driver.step(&mut self.referee, whose, news) {}
        self.referee.tell_standing(news);
    }

    fn undo(&mut self, count: usize, intent: Intent, news: &mut Vec<News>) -> Result<(), Objection> {
        if intent == Intent::Try {
            return self.referee.check_undo(count);
        }
        let what = self.referee.undo(count)?;
        self.driver.seated.dismiss_all();
        self.interpreter.drop_questions();
        news.push(Notice::Undone { count, what }.into());
        self.referee.tell_standing(news);
        Ok(())
    }

    /// `news` as the table's view shows it.
    pub(super) fn reply(&self, news: Vec<News>) -> Reply {
        Reply::new(&self.referee, self.actor().audience, news)
    }

    pub(super) fn scene(&self, actor: Actor) -> Scene<'_> {
        Scene { referee: &self.referee, actor, venue: self.venue(), kinds: &self.driver.roster, host: None }
    }
}

fn check_version(&At { value: version, span }: &At<u64>) -> Result<(), Error> {
    if version == VERSION {
        return Ok(());
    }
    let cause = say!("version-unknown", version = version.to_string(), known = VERSION);
    let fix = (version > VERSION).then(|| say!("version-newer"));
    Err(Error::new(Code::Version, cause).maybe_fix(fix).at(span))
}
