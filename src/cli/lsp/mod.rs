//! `uno lsp`: a language server for scripts.
//!
//! Whatever runs a script does so on a thread of its own, so the server always answers.

mod colors;
mod script;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit, Notification as _,
    PublishDiagnostics,
};
use lsp_types::request::{Completion, HoverRequest, Request as _, SemanticTokensFullRequest};
use lsp_types::{
    CompletionOptions, Diagnostic, PublishDiagnosticsParams, ServerCapabilities, TextDocumentPositionParams,
    TextDocumentSyncKind, Uri,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::script::{Script, Start};
use super::common::Common;
use super::failure::{Failure, Status};
use crate::bots::interrupt::Interrupt;

/// How long a script may run.
const TIME_LIMIT: Duration = Duration::from_secs(2);

struct Server {
    connection: Connection,
    start: Start,
    /// By their URIs.
    documents: HashMap<String, Document>,
}

struct Document {
    script: Script,
    /// Stops the check of this text.
    checking: Interrupt,
    /// It is held while diagnostics are sent, so that none for an older text can follow those for a newer.
    is_current: Arc<Mutex<bool>>,
}

impl Drop for Document {
    fn drop(&mut self) {
        *self.is_current.lock().unwrap_or_else(PoisonError::into_inner) = false;
        self.checking.set(true);
    }
}

pub(super) fn run(common: &Common) -> Result<Status, Failure> {
    let start = Start::of(common)?;
    let (connection, threads) = Connection::stdio();
    let mut server = Server { connection, start, documents: HashMap::new() };
    let outcome = server.serve();
    drop(server);
    // After a wrong message the reader is still waiting for the next.
    let status =
        outcome.map_err(|error| Failure::call(format!("`uno lsp` is for an editor to start: {error}")))?;
    threads.join().map_err(|error| Failure::call(format!("cannot talk to the editor: {error}")))?;
    Ok(status)
}

fn capabilities() -> ServerCapabilities {
    ServerCapabilities {
        text_document_sync: Some(TextDocumentSyncKind::FULL.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(vec![" ".to_owned()]),
            ..Default::default()
        }),
        semantic_tokens_provider: Some(colors::options().into()),
        ..Default::default()
    }
}

impl Server {
    fn serve(&mut self) -> Result<Status, lsp_server::ProtocolError> {
        self.connection.initialize(serde_json::json!(capabilities()))?;
        while let Ok(message) = self.connection.receiver.recv() {
            match message {
                Message::Request(request) if self.connection.handle_shutdown(&request)? => {
                    return Ok(Status::Done);
                }
                Message::Request(request) => self.answer(request),
                Message::Notification(notification) if notification.method == Exit::METHOD => break,
                Message::Notification(notification) => drop(self.take_note(notification)),
                Message::Response(_) => {}
            }
        }
        Ok(Status::Failed)
    }

    /// A notification has no answer, so one that cannot be read is dropped.
    fn take_note(&mut self, Notification { method, params }: Notification) -> Option<()> {
        fn read<N: lsp_types::notification::Notification>(params: serde_json::Value) -> Option<N::Params> {
            serde_json::from_value(params).ok()
        }
        match method.as_str() {
            DidOpenTextDocument::METHOD => {
                let document = read::<DidOpenTextDocument>(params)?.text_document;
                self.check(document.uri, document.version, document.text);
            }
            DidChangeTextDocument::METHOD => {
                let mut change = read::<DidChangeTextDocument>(params)?;
                self.check(
                    change.text_document.uri,
                    change.text_document.version,
                    change.content_changes.pop()?.text,
                );
            }
            DidCloseTextDocument::METHOD => {
                let uri = read::<DidCloseTextDocument>(params)?.text_document.uri;
                self.documents.remove(uri.as_str());
                self.connection.sender.send(diagnostics(uri, None, Vec::new())).ok()?;
            }
            _ => {}
        }
        Some(())
    }

    fn check(&mut self, uri: Uri, version: i32, text: String) {
        let script = Script::new(self.start.clone(), &uri, text);
        let document = Document {
            script: script.clone(),
            checking: Interrupt::default(),
            is_current: Arc::new(true.into()),
        };
        let (interrupt, is_current) = (document.checking.clone(), document.is_current.clone());
        self.documents.insert(uri.as_str().to_owned(), document);
        let sender = self.connection.sender.clone();
        in_the_background(interrupt, move |interrupt| {
            let found = script.diagnostics(interrupt);
            if let Ok(is_current) = is_current.lock()
                && *is_current
            {
                drop(sender.send(diagnostics(uri, Some(version), found)));
            }
        });
    }

    fn answer(&self, Request { id, method, params }: Request) {
        let at = |place: TextDocumentPositionParams| (place.text_document.uri, place.position);
        match method.as_str() {
            HoverRequest::METHOD => self.work_out(id, params, at, Script::hover),
            Completion::METHOD => self.work_out(id, params, at, Script::completions),
            SemanticTokensFullRequest::METHOD => {
                let whole = |params: lsp_types::SemanticTokensParams| (params.text_document.uri, ());
                self.work_out(id, params, whole, |script, (), _| colors::of(script));
            }
            _ => self.refuse(id, ErrorCode::MethodNotFound, format!("there is no method {method}")),
        }
    }

    /// Answers with what `work` makes of the document and the place that `read` finds in `params`.
    fn work_out<Params: DeserializeOwned, Place: Send + 'static, Answer: Serialize + 'static>(
        &self,
        id: RequestId,
        params: serde_json::Value,
        read: fn(Params) -> (Uri, Place),
        work: fn(&Script, Place, &Interrupt) -> Answer,
    ) {
        let (uri, place) = match serde_json::from_value(params) {
            Ok(params) => read(params),
            Err(error) => return self.refuse(id, ErrorCode::InvalidParams, error.to_string()),
        };
        let script = self.documents.get(uri.as_str()).map(|document| document.script.clone());
        let sender = self.connection.sender.clone();
        in_the_background(Interrupt::default(), move |interrupt| {
            let answer = script.map(|script| work(&script, place, interrupt));
            drop(sender.send(Response::new_ok(id, answer).into()));
        });
    }

    fn refuse(&self, id: RequestId, code: ErrorCode, message: String) {
        drop(self.connection.sender.send(Response::new_err(id, code as i32, message).into()));
    }
}

fn diagnostics(uri: Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) -> Message {
    Notification::new(
        PublishDiagnostics::METHOD.to_owned(),
        PublishDiagnosticsParams { uri, diagnostics, version },
    )
    .into()
}

/// Does `work` on another thread, and raises `interrupt` if that takes too long.
fn in_the_background(interrupt: Interrupt, work: impl FnOnce(&Interrupt) + Send + 'static) {
    let (working, done) = mpsc::channel::<()>();
    let overdue = interrupt.clone();
    thread::spawn(move || {
        work(&interrupt);
        drop(working);
    });
    thread::spawn(move || {
        let _ = done.recv_timeout(TIME_LIMIT);
        overdue.set(true);
    });
}
