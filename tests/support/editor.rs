//! An editor's side of `uno lsp`.

use std::io::BufReader;
use std::process::{Child, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

pub struct Editor {
    server: Child,
    output: BufReader<ChildStdout>,
    uri: String,
    count: i32,
}

impl Editor {
    /// Starts `server`, and opens an empty document at `uri`.
    pub fn open(mut server: Command, uri: &str) -> Self {
        let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let mut editor = Self { server, output, uri: uri.to_owned(), count: 0 };
        editor.request("initialize", json!({"capabilities": {}}));
        editor.notify("initialized", json!({}));
        let document = json!({"uri": uri, "languageId": "uno", "version": 0, "text": ""});
        editor.notify("textDocument/didOpen", json!({"textDocument": document}));
        editor
    }

    fn send(&mut self, message: Message) {
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.to_owned(), params).into());
    }

    fn receive(&mut self) -> Message {
        Message::read(&mut self.output).unwrap().expect("the server is running")
    }

    pub fn request(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({"uri": self.uri});
        self.send(Request::new(1.into(), method.to_owned(), params).into());
        loop {
            if let Message::Response(response) = self.receive() {
                return response.response_result.unwrap_or_else(|error| error.code.into());
            }
        }
    }

    pub fn write(&mut self, text: &str) {
        self.count += 1;
        let document = json!({"uri": self.uri, "version": self.count});
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [{"text": text}]}),
        );
    }

    /// Replaces the text, and waits for its diagnostics.
    pub fn check(&mut self, text: &str) -> Vec<Value> {
        self.write(text);
        loop {
            if let Message::Notification(note) = self.receive()
                && note.params["version"] == self.count
            {
                return note.params["diagnostics"].as_array().unwrap().clone();
            }
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.stdin = None;
        let _ = self.server.wait();
    }
}
