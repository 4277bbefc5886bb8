//! A client's line, and the one answer that it gets.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::language::excerpt;
use crate::protocol::Farewell;
use crate::render::{Code, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Prose,
    Json,
}

/// What is needed to answer a line.
#[derive(Clone, Debug)]
pub(crate) struct Ticket {
    pub format: Format,
    /// The line's number on its connection.
    pub line: u64,
    /// What the client wants echoed.
    pub id: Option<Value>,
}

#[derive(Debug)]
pub(crate) struct Request {
    pub ticket: Ticket,
    pub command: String,
    /// The last push that the client had seen.
    pub seq: Option<u64>,
}

/// No other field is allowed, so that an `as` is not taken to have worked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    command: String,
    seq: Option<u64>,
    id: Option<Value>,
}

/// What an accepted line shows, in both formats.
#[derive(Default, Serialize)]
pub(crate) struct Response {
    pub data: Value,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// The choice that a refused move lacks. The next line may make it.
#[derive(Serialize)]
pub(super) struct Asked {
    pub label: &'static str,
    pub replies: Vec<String>,
    pub text: String,
}

#[derive(Serialize)]
struct JsonAnswer<'a, Body> {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    ok: bool,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
struct Accepted<'a> {
    /// Always empty, since events travel in pushes.
    events: [(); 0],
    #[serde(flatten)]
    response: &'a Response,
}

#[derive(Serialize)]
struct Refused<'a> {
    error: &'a Error,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Asked>,
}

impl Request {
    /// The request of a line, which is a command or `{"command":TEXT,"seq":N,"id":ANY}`.
    pub(crate) fn read(raw: String, mut ticket: Ticket) -> Result<Self, Error> {
        let json = raw.trim_start_matches(['\u{feff}', ' ', '\t']);
        if !json.starts_with('{') {
            return Ok(Self { ticket, command: raw, seq: None });
        }
        let Envelope { command, seq, id } = serde_json::from_str(json).map_err(|error| {
            let cause = excerpt(&error.to_string());
            Error::new(Code::BadJson, format!(r#"bad JSON: {cause}; send {{"command":"r5","seq":18}}"#))
        })?;
        ticket.id = id;
        Ok(Self { ticket, command, seq })
    }
}

impl Response {
    pub(crate) fn help(text: String) -> Self {
        Self { data: json!({"help": text}), text }
    }
}

impl Ticket {
    pub(crate) fn accept(&self, response: &Response) -> String {
        match self.format {
            Format::Prose => response.text.clone(),
            Format::Json => self.json(true, Accepted { events: [], response }),
        }
    }

    pub(crate) fn refuse(&self, error: &Error) -> String {
        self.refuse_or_ask(error, None)
    }

    pub(super) fn refuse_or_ask(&self, error: &Error, question: Option<Asked>) -> String {
        match (self.format, question) {
            (Format::Prose, Some(Asked { label, text, .. })) => format!("{label} {text}?"),
            (Format::Prose, None) => format!("Refused: {error}"),
            (Format::Json, question) => self.json(false, Refused { error, question }),
        }
    }

    fn json(&self, ok: bool, body: impl Serialize) -> String {
        serde_json::to_string(&JsonAnswer { line: self.line, id: self.id.as_ref(), ok, body })
            .unwrap_or_default()
    }
}

impl Format {
    /// The last line of a connection.
    pub(crate) fn farewell(self, reason: Farewell) -> String {
        match self {
            Self::Prose => reason.to_string(),
            Self::Json => {
                json!({"type": "closed", "reason": reason, "message": reason.to_string()}).to_string()
            }
        }
    }
}
