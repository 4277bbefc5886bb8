//! One line from text to reply: parsing, handing each command to whoever carries it out, and choosing the audience.

use std::sync::Arc;

use super::driver::Scope;
use super::{Company, Table};
use crate::arena::{HintRequest, ReviewRequest};
use crate::engine::{Phase, SetupError, Silent};
use crate::language::{At, Change, Command, Line, Seating, Statement, Viewpoint, speech};
use crate::record::VERSION;
use crate::referee::{Actor, News, Notice, Objection};
use crate::render::{self, Answer, Code, Error, Rejection, Reply, Scene};

/// Room for the news of most moves.
const USUAL_NEWS: usize = 6;

/// Whether a command is meant, or only tried because it stands after `!`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Do,
    Try,
}

impl Table {
    pub(crate) fn execute_line(&mut self, line: &Line<'_>) -> Result<Reply, Error> {
        if line.is_blank() {
            return Ok(self.reply(Vec::new()));
        }
        let outcome = match line.negation() {
            Some(negation) => self.expect_refusal(&negation, line),
            None => self.recall(line).and_then(|statement| self.run(&statement, Intent::Do)),
        };
        outcome.map_err(|error| error.placed(line.text()))
    }

    /// The statement of a line that has no `!`.
    pub(crate) fn read(&self, line: &Line<'_>) -> Result<Statement, Error> {
        if !self.takes_speech(line) {
            return Ok(line.parse(self.referee.vocabulary())?);
        }
        let mut statement = self.listener().understand(line)?;
        if self.company == Company::Prompt {
            speech::drop_conjunctions(&mut statement.command.value, line.text());
        }
        Ok(statement)
    }

    /// As [`Table::read`], and sooner for a line of the grammar that has been read before.
    fn recall(&mut self, line: &Line<'_>) -> Result<Arc<Statement>, Error> {
        if self.takes_speech(line) {
            return self.read(line).map(Arc::new);
        }
        Ok(self.phrasebook.parse(line, self.referee.vocabulary())?)
    }

    /// Whether `line` may be in everyday words, whose meaning depends on the table.
    fn takes_speech(&self, line: &Line<'_>) -> bool {
        match self.company {
            Company::Script => false,
            Company::Program | Company::Host => line.hosted().is_some(),
            Company::Prompt => true,
        }
    }

    pub(crate) fn run(&mut self, statement: &Statement, intent: Intent) -> Result<Reply, Error> {
        let At { value: command, span } = &statement.command;
        let table = self.actor();
        let actor = self.referee.actor(statement.speaker.as_ref(), table).and_then(|actor| {
            self.referee.check_rights(&actor, command)?;
            Ok(actor)
        });
        let actor = actor.map_err(|objection| self.scene(table).explain(objection).at(*span))?;

        let mut news = Vec::with_capacity(USUAL_NEWS);
        let answer = self.carry_out(&actor, command, intent, &mut news);
        let answer = answer.map_err(|rejection| self.explain(rejection, actor).at(*span))?;

        // A move is told to whoever made it, though the turn has passed on.
        let host = if command.as_move().is_some() { table.audience } else { self.actor().audience };
        let reader = if actor.player.is_some() { actor.audience } else { host };
        let quit = matches!(command, Command::Quit);
        Ok(Reply { answer, reader, quit, ..Reply::new(&self.referee, host, news) })
    }

    fn carry_out(
        &mut self,
        actor: &Actor,
        command: &Command,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<Option<Answer>, Rejection> {
        match command {
            Command::Change(change) => return Ok(self.change(actor, change, intent, news)?),
            Command::Look(look) => return Ok(Some(Answer::Sight(self.referee.look(actor, look)?))),
            Command::Hint => return Ok(Some(Answer::Hints(HintRequest::new(&self.referee, actor)?.hints()))),
            Command::Review(name) => {
                let review = ReviewRequest::new(&self.referee, actor, name.as_ref())?.review()?;
                return Ok(Some(Answer::Review(review.into())));
            }
            Command::Help(topic) => {
                let help = render::help(topic.as_ref(), self.referee.rules(), actor.player.is_some())?;
                return Ok(Some(Answer::Help(help)));
            }
            Command::Expect(fact) => self.referee.expect(fact)?,
            Command::View(view) => {
                news.push(self.referee.check_view(view)?.into());
                if intent == Intent::Do {
                    self.view = view.value.clone();
                }
            }
            Command::Version(version) => check_version(version)?,
            Command::Auto => self.auto(intent, news)?,
            Command::Undo(count) => self.undo(*count, intent, news)?,
            Command::Save(file) => self.save(file, intent, news)?,
            Command::Load(file) => self.load(file, intent, news)?,
            Command::Quit => {}
            Command::Prefer(preference) => news.push(self.prefer(preference, intent)?.into()),
            Command::Prompt(_) => {
                return Err(Error::new(
                    Code::UnknownCommand,
                    "this command works only when typed at the prompt",
                )
                .into());
            }
        }
        Ok(None)
    }

    /// Has the referee make `change`, and lets the bots reply. The two are one command for `undo`.
    fn change(
        &mut self,
        actor: &Actor,
        change: &Change,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<Option<Answer>, Objection> {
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
        if self.company != Company::Prompt {
            self.drive(Scope::Bots, news);
        }
        if !self.is_replayed_reply(actor, change) {
            self.referee.keep(checkpoint);
        }
        Ok(removed.map(|card| Answer::Sight(actor.see_removed(card))))
    }

    /// Keeps a `view` on a player who is renamed.
    fn follow_renaming(&mut self, news: &[News]) {
        for notice in news.iter().filter_map(News::notice) {
            if let (Notice::Renamed { player, was }, Viewpoint::Player(viewed)) = (notice, &mut self.view)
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
            self.drive(Scope::Everyone, news);
            self.referee.keep(checkpoint);
        }
        Ok(())
    }

    /// Makes one move for a bot, if it is a bot's move, and tells what happened. It is undone with the last command.
    pub(crate) fn move_a_bot(&mut self) -> Option<Reply> {
        let mut news = Vec::new();
        let moved = self.driver.step(&mut self.referee, Scope::Bots, &mut news);
        (moved || !news.is_empty()).then(|| self.reply(news))
    }

    fn drive(&mut self, scope: Scope, news: &mut Vec<News>) {
        while self.driver.step(&mut self.referee, scope, news) {}
        self.referee.tell_standing(news);
    }

    fn undo(&mut self, count: usize, intent: Intent, news: &mut Vec<News>) -> Result<(), Objection> {
        if intent == Intent::Try {
            return self.referee.check_undo(count);
        }
        let what = self.referee.undo(count)?;
        self.driver.dismiss_all();
        news.push(Notice::Undone { count, what }.into());
        self.referee.tell_standing(news);
        Ok(())
    }

    /// `news` as the table's view shows it.
    pub(super) fn reply(&self, news: Vec<News>) -> Reply {
        Reply::new(&self.referee, self.actor().audience, news)
    }

    pub(super) fn scene(&self, actor: Actor) -> Scene<'_> {
        Scene { referee: &self.referee, actor, kinds: &self.driver.roster, manner: self.company.manner() }
    }

    fn explain(&self, rejection: Rejection, actor: Actor) -> Error {
        match rejection {
            Rejection::Referee(objection) => self.scene(actor).explain(objection),
            Rejection::Worded(error) => error,
        }
    }
}

fn check_version(&At { value: version, span }: &At<u64>) -> Result<(), Error> {
    if version == VERSION {
        return Ok(());
    }
    let fix = if version > VERSION { "; a newer release of uno is needed" } else { "" };
    let message = format!("this is a version {version} game, and this release reads version {VERSION}{fix}");
    Err(Error::new(Code::Version, message).at(span))
}
