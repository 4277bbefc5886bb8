//! The one answer that each line gets in JSON: from `--json`, from `--host` and from a room.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::language::Name;

/// A writer may give its own forms of the events, the data and the text, which need not be held in memory.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ReplyLine<Events = Vec<Value>, Data = Value, Text = String> {
    /// The number of the line that is answered.
    pub line: u64,
    /// What the sender wanted echoed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub ok: bool,
    /// In a room it is empty, since events travel in pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Events>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Data>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorBody>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Asked>,
    /// For people to read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Text>,
    /// Only under `--host`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deciders: Option<Vec<Name>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ErrorBody {
    pub code: String,
    pub message: String,
    pub column: usize,
}

/// The choice that a refused move lacks. The next line may make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Asked {
    /// The question in a word or two: "Which colour?".
    pub label: String,
    /// What can be typed in reply.
    pub replies: Vec<String>,
    /// The answers, in words.
    pub text: String,
}

impl<Events, Data, Text> ReplyLine<Events, Data, Text> {
    pub(crate) fn new(line: u64, id: Option<Value>, outcome: Result<(Events, Data), ErrorBody>) -> Self {
        let (accepted, error) = match outcome {
            Ok(accepted) => (Some(accepted), None),
            Err(error) => (None, Some(error)),
        };
        let (events, data) = accepted.unzip();
        Self {
            line,
            id,
            ok: error.is_none(),
            events,
            data,
            error,
            question: None,
            text: None,
            deciders: None,
        }
    }
}

/// `value` as one line of JSON, without its ending.
pub(crate) fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of a message is a string")
}
