//! A client's line, and the one answer that it gets.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::rules::Rules;
use crate::language::{At, Line, Locale, Venue, excerpt, say};
use crate::output::protocol::{Asked, Closed, Farewell, ReplyLine, to_line};
use crate::output::render::people::preference_text;
use crate::output::render::{Choices, Code, Error, choose_language};
use crate::table::referee::BotNames;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WireFormat {
    Prose,
    Json,
}

/// What is needed to answer a line.
#[derive(Clone, Debug)]
pub(crate) struct Ticket {
    pub format: WireFormat,
    pub locale: Locale,
    /// The line's number on its connection.
    pub line: u64,
    /// What the client wants echoed.
    pub id: Option<Value>,
}

#[derive(Debug)]
pub(crate) struct Request {
    pub ticket: Ticket,
    pub line: Line<'static>,
    /// The last push that the client had seen.
    pub seq: Option<u64>,
}

/// No other field is allowed, so that an `as` is not taken to have worked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClientLine {
    command: String,
    seq: Option<u64>,
    id: Option<Value>,
}

/// What an accepted line shows, in both formats.
#[derive(Default)]
pub(crate) struct Response {
    pub data: Value,
    pub text: String,
}

impl Request {
    /// The request of a line, which is a command or `{"command":TEXT,"seq":N,"id":ANY}`.
    pub(crate) fn read(raw: &str, mut ticket: Ticket) -> Result<Self, Error> {
        let json = raw.trim_start_matches(['\u{feff}', ' ', '\t']);
        if !json.starts_with('{') {
            return Ok(Self { ticket, line: Line::from_guest(raw), seq: None });
        }
        let ClientLine { command, seq, id } = serde_json::from_str(json).map_err(|error| {
            let example = r#"{"command":"r5","seq":18}"#;
            Error::new(Code::BadJson, say!("room-bad-json", error = excerpt(&error.to_string())))
                .fix(say!("room-bad-json-fix", example))
        })?;
        ticket.id = id;
        Ok(Self { ticket, line: Line::from_guest(&command), seq })
    }

    /// The name of the line's verb, which may be in the ticket's language.
    pub(crate) fn verb_name(&self, venue: Venue) -> Option<&'static str> {
        self.translated(venue).as_ref().unwrap_or(&self.line).verb_name(venue)
    }

    /// The line with its verb in English, if it has a verb in the ticket's language. The other words may be names.
    pub(crate) fn translated(&self, venue: Venue) -> Option<Line<'static>> {
        if self.line.verb_name(venue).is_some() {
            return None;
        }
        let names = Vec::from_iter(self.line.text().split_whitespace().skip(1));
        let english = self.ticket.locale.during(|| self.line.in_english(&names));
        english.verb_name(venue).map(|_| english)
    }
}

impl Response {
    /// The answer to `options`.
    pub(crate) fn choices(rules: &Rules, bots: &impl BotNames) -> Self {
        let choices = Choices::new(rules, bots.names());
        Self { data: json!(choices), text: choices.text() }
    }

    /// The answer to `language`, and the language that the connection has from then on.
    pub(crate) fn language(tag: Option<&At<String>>) -> Result<(Locale, Self), Error> {
        let (locale, notice) = choose_language(tag)?;
        let languages = Vec::from_iter(Locale::all().map(|locale| locale.to_string()));
        let data = json!({"language": locale.to_string(), "languages": languages});
        Ok((locale, Self { data, text: locale.during(|| preference_text(&notice)) }))
    }

    pub(crate) fn help(text: String) -> Self {
        Self { data: json!({"help": text}), text }
    }
}

impl Ticket {
    pub(crate) fn accept(&self, Response { data, text }: Response) -> String {
        match self.format {
            WireFormat::Prose => text,
            WireFormat::Json => {
                let text = Some(text).filter(|text| !text.is_empty());
                to_line(&ReplyLine { text, ..self.reply(Ok(data)) })
            }
        }
    }

    pub(crate) fn refuse(&self, error: &Error) -> String {
        self.locale.during(|| match (self.format, error.question()) {
            (WireFormat::Prose, Some(Asked { label, text, .. })) => {
                say!("room-question", label, answers = text)
            }
            (WireFormat::Prose, None) => say!("room-refused", error = error.to_string()),
            (WireFormat::Json, question) => to_line(&ReplyLine {
                question: question.cloned(),
                text: Some(error.sentence()),
                ..self.reply(Err(error.clone()))
            }),
        })
    }

    fn reply(&self, outcome: Result<Value, Error>) -> ReplyLine {
        ReplyLine::new(
            self.line,
            self.id.clone(),
            outcome.map(|data| (Vec::new(), data)).map_err(Error::into),
        )
    }
}

impl WireFormat {
    /// The last line of a connection.
    pub(crate) fn farewell(self, reason: Farewell) -> String {
        match self {
            Self::Prose => reason.to_string(),
            Self::Json => to_line(&Closed { reason, message: reason.to_string() }),
        }
    }
}
