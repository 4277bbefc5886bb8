//! The prompt in a room: lines go to the server one at a time, and pushes are drawn as they come.

use std::collections::VecDeque;
use std::mem::take;
use std::time::Duration;

use serde_json::json;
use tokio::select;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::console::{Console, is_interactive};
use super::link::{Entered, Link, LinkError, LinkEvent, language_of};
use super::message::HeardPush;
use super::view::GuestView;
use crate::cli::failure::Failure;
use crate::cli::prompt::editor::Typed;
use crate::host::server::sleep_until;
use crate::language::{
    Command, Control, HandOrder, Line, Locale, Look, Preference, TableCommand, Venue, as_typed, say,
};
use crate::output::protocol::{Asked, Farewell, ReplyLine, Welcome};
use crate::output::render::Manner;
use crate::output::render::people::{TextLayout, preference_text};
use crate::table::referee::Notice;

/// How many of a round's pushes are told to someone who comes in late.
const RECENT: usize = 12;
/// How long a script waits for a lost server. A person can `quit`.
const SCRIPTS_PATIENCE: Duration = Duration::from_secs(60);
const LABEL: &str = "uno> ";

struct GuestPrompt<'a> {
    console: Console,
    link: Link,
    view: Option<GuestView>,
    order: HandOrder,
    locale: &'a mut Locale,
    is_watcher: bool,
    on_joining: &'a mut dyn FnMut(&Welcome),
    /// The lines of a paste that are still to be sent.
    unsent: VecDeque<String>,
    /// The line that the server has yet to answer.
    unanswered: Option<String>,
    /// What the server has asked, which labels the next entry.
    question: Option<Asked>,
    /// What the last entry was typed after.
    label: String,
    lost_since: Option<Instant>,
    has_input: bool,
}

/// Plays until the guest or the server ends it, and tells why it ended. `on_joining` hears if a watcher joins,
/// and `locale` follows a `language`.
pub(super) async fn play(
    mut entered: Entered,
    greeting: &str,
    order: HandOrder,
    locale: &mut Locale,
    stop: &CancellationToken,
    on_joining: &mut dyn FnMut(&Welcome),
) -> Result<LinkError, Failure> {
    let missed = take(&mut entered.missed);
    let mut guest = GuestPrompt {
        console: Console::open()?,
        is_watcher: entered.welcome.token.is_none(),
        on_joining,
        link: Link::hold(entered, missed.last().map_or(0, |push| push.seq)),
        view: None,
        order,
        locale,
        unsent: VecDeque::new(),
        unanswered: None,
        question: None,
        label: LABEL.to_owned(),
        lost_since: None,
        has_input: true,
    };
    guest.console.say(greeting)?;
    guest.catch_up(missed, RECENT)?;
    stop.run_until_cancelled(guest.converse()).await.unwrap_or(Ok(QUIT))
}

pub(super) fn greeting(Welcome { room, you, .. }: &Welcome) -> String {
    match you {
        Some(you) => say!("join-welcome", player = you, code = room),
        None => say!("room-welcome-watcher", code = room),
    }
}

const QUIT: LinkError = LinkError::Closed(Farewell::Quit);

impl GuestPrompt<'_> {
    async fn converse(&mut self) -> Result<LinkError, Failure> {
        loop {
            let locale = *self.locale;
            let script_waits_until =
                self.lost_since.filter(|_| !is_interactive()).map(|since| since + SCRIPTS_PATIENCE);
            let is_ready = self.unanswered.is_none() && script_waits_until.is_none();
            if is_ready && let Some(line) = self.unsent.pop_front() {
                match locale.during(|| self.answer_line(line))? {
                    Some(end) => return Ok(end),
                    None => continue,
                }
            }
            let label =
                self.question.as_ref().map_or(LABEL.to_owned(), |question| format!("{} ", question.label));
            let end = select! {
                biased;
                news = self.link.news.recv() => locale.during(|| self.hear(news.unwrap_or(LinkEvent::Ended(QUIT))))?,
                typed = self.console.read(&label, locale), if is_ready && self.has_input => {
                    self.label = label;
                    self.take_entry(typed)
                }
                () = sleep_until(script_waits_until) => {
                    return Err(Failure::call(locale.during(|| say!("join-not-back"))));
                }
            };
            if let Some(end) = end {
                return Ok(end);
            }
        }
    }

    fn layout(&self) -> TextLayout {
        TextLayout { manner: Manner::Terminal, width: self.console.screen.width, order: self.order }
    }

    fn take_entry(&mut self, typed: Typed) -> Option<LinkError> {
        match typed {
            Typed::End if self.is_watcher && !is_interactive() => self.has_input = false,
            Typed::End => return Some(QUIT),
            Typed::Cancelled if self.question.is_some() => self.unsent.push_back(String::new()),
            Typed::Cancelled => {}
            Typed::Line(entry) if entry.trim().is_empty() && is_interactive() => {
                self.unsent.push_back(String::new())
            }
            Typed::Line(entry) => {
                let lines = entry.split(['\n', '\r']).filter(|line| !Line::from_guest(line).is_blank());
                self.unsent.extend(lines.map(str::to_owned));
            }
        }
        None
    }

    /// Answers a line that needs no server, and sends any other.
    fn answer_line(&mut self, line: String) -> Result<Option<LinkError>, Failure> {
        let layout = self.layout();
        let Some(view) = &self.view else { return self.send(line).map(|()| None) };
        let answer = match Line::from_guest(&line).command(view.vocabulary(), Venue::Room) {
            Some(Command::Control(Control::Quit)) => return Ok(Some(QUIT)),
            // Any line that the server hears takes the seat back from a bot.
            _ if self.question.is_some() || view.is_played_by_a_bot() => None,
            _ if line.is_empty() && view.is_to_deal() => return self.send("next".to_owned()).map(|()| None),
            _ if line.is_empty() => Some(view.screen(layout).table()),
            Some(Command::Look(Look::State)) => Some(view.screen(layout).table()),
            Some(Command::Look(Look::Hand(None))) => view.screen(layout).hand(),
            Some(Command::Control(Control::Table(TableCommand::Prefer(Preference::Sort(order))))) => {
                self.order = order.unwrap_or(self.order);
                Some(preference_text(&Notice::PreferenceSet {
                    preference: "sort",
                    value: self.order.word().into(),
                }))
            }
            _ => None,
        };
        match answer {
            Some(answer) => self.console.say(&answer)?,
            None => self.send(line)?,
        }
        Ok(None)
    }

    fn send(&mut self, line: String) -> Result<(), Failure> {
        if self.lost_since.is_some() {
            self.unsent.clear();
            return Ok(self.console.say(&say!("join-not-sent"))?);
        }
        // A script has not looked at the table, so nothing that it sends is stale.
        let seen = self.view.as_ref().filter(|_| is_interactive()).map(GuestView::seq);
        // If the link has ended, its news says so.
        let _ = self.link.lines.send(json!({"command": line, "seq": seen}).to_string());
        self.unanswered = Some(line);
        Ok(())
    }

    fn hear(&mut self, news: LinkEvent) -> Result<Option<LinkError>, Failure> {
        match news {
            LinkEvent::Push(push) => {
                let layout = self.layout();
                let view = self.view.insert(GuestView::after(self.view.as_ref(), *push));
                let parts = [view.news(layout), view.standing(layout)];
                self.console.say(parts.join("\n").trim_start_matches('\n'))?;
            }
            LinkEvent::Reply(reply) => {
                *self.locale = language_of(&reply).unwrap_or(*self.locale);
                self.show_reply(*reply)?;
            }
            LinkEvent::Joined(welcome) => {
                self.unanswered = None;
                self.is_watcher = false;
                (self.on_joining)(&welcome);
                self.console.say(&greeting(&welcome))?;
            }
            LinkEvent::Lost(cause) => self.show_loss(&cause)?,
            LinkEvent::Back(missed) => {
                self.lost_since = None;
                self.console.say(&say!("join-connected-again"))?;
                self.catch_up(missed, usize::MAX)?;
            }
            LinkEvent::Ended(cause) => return Ok(Some(cause)),
        }
        self.offer_completions();
        Ok(None)
    }

    fn show_reply(&mut self, ReplyLine { text, error, question, .. }: ReplyLine) -> Result<(), Failure> {
        let line = self.unanswered.take().unwrap_or_default();
        let text = match (&question, error) {
            (Some(question), _) => say!("join-question", answers = question.text),
            (None, Some(error)) => {
                self.unsent.clear();
                let caret = self.console.screen.caret(error.column, &self.label, &line);
                if is_interactive() { caret + &error.message } else { format!("{line}: {}", error.message) }
            }
            (None, None) => text.unwrap_or_default(),
        };
        self.question = question;
        Ok(self.console.say(&text)?)
    }

    fn show_loss(&mut self, cause: &LinkError) -> Result<(), Failure> {
        self.lost_since = Some(Instant::now());
        self.question = None;
        self.unsent.clear();
        let cause = match cause {
            LinkError::Closed(reason) => reason.to_string(),
            other => say!("join-lost", cause = other.to_string()),
        };
        let doubt = self.unanswered.take().map(|line| say!("join-may-be-lost", line));
        let sentences = [Some(cause), doubt, Some(say!("join-trying-again"))];
        Ok(self.console.say(&Vec::from_iter(sentences.into_iter().flatten()).join(" "))?)
    }

    /// Tells the last `most` of `pushes`, and then shows the table.
    fn catch_up(&mut self, pushes: Vec<HeardPush>, most: usize) -> Result<(), Failure> {
        let layout = self.layout();
        let untold = pushes.len().saturating_sub(most);
        for (index, push) in pushes.into_iter().enumerate() {
            let view = self.view.insert(GuestView::after(self.view.as_ref(), push));
            if index >= untold {
                self.console.say(&view.news(layout))?;
            }
        }
        self.offer_completions();
        Ok(self.view.as_ref().map_or(Ok(()), |view| self.console.say(&view.screen(layout).table()))?)
    }

    fn offer_completions(&self) {
        self.console.draft.offer(match &self.question {
            Some(question) => {
                self.locale.during(|| question.replies.iter().map(|reply| as_typed(reply)).collect())
            }
            None => self.locale.during(|| self.view.as_ref().map(GuestView::phrases)).unwrap_or_default(),
        });
    }
}
