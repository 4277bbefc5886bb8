//! A script that is open in an editor, run as `uno test` would run it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{
    CompletionItem, CompletionItemKind, Diagnostic, DiagnosticSeverity, Hover, HoverContents, MarkupContent,
    MarkupKind, NumberOrString, Position, Range, TextEdit, Uri,
};

use super::TIME_LIMIT;
use crate::bots::BotKind;
use crate::bots::interrupt::Interrupt;
use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::cli::prompt::complete::{commands, moves, next_words};
use crate::game::rules::RuleSet;
use crate::host::arena::Roster;
use crate::host::files::Storage;
use crate::host::local::Table;
use crate::language::{Line, Venue, byte_of_column, within_limit};
use crate::output::protocol::Outlook;
use crate::output::render::Error;

/// More errors than this help no one, and slow an editor down.
const MOST_ERRORS: usize = 1000;

/// What the flags say of every script.
#[derive(Clone)]
pub(super) struct Start {
    rules: RuleSet,
    seed: u64,
    /// The names that `--bot` gives. `random` plays in place of their programs.
    programs: Vec<String>,
}

impl Start {
    pub(super) fn of(common: &Common) -> Result<Self, Failure> {
        common.roster(&Interrupt::default())?;
        let programs = common.programs.iter().map(|program| program.name.clone()).collect();
        Ok(Self { rules: common.rules.unwrap_or_default(), seed: common.seed.unwrap_or(0), programs })
    }
}

#[derive(Clone)]
pub(super) struct Script {
    start: Start,
    /// Where `load` reads from.
    folder: Option<PathBuf>,
    text: Arc<str>,
}

/// How far a run came.
struct Run {
    table: Table,
    /// Each with the number of its line, from 0.
    errors: Vec<(usize, Error)>,
    /// The line at which it was interrupted.
    stopped: Option<usize>,
}

/// The place of `byte` in `line`, which has this `number`. The protocol counts in UTF-16.
pub(super) fn position(number: usize, line: &str, byte: usize) -> Position {
    Position::new(number as u32, line[..byte].encode_utf16().count() as u32)
}

fn range(number: usize, line: &str, bytes: std::ops::Range<usize>) -> Range {
    Range::new(position(number, line, bytes.start), position(number, line, bytes.end))
}

/// The part of `line` before `character`.
fn before(line: &str, character: u32) -> &str {
    let mut units = 0;
    let end = line.char_indices().find(|(_, c)| {
        units += c.len_utf16();
        units > character as usize
    });
    &line[..end.map_or(line.len(), |(byte, _)| byte)]
}

impl Script {
    pub(super) fn new(start: Start, uri: &Uri, text: String) -> Self {
        let path =
            uri.as_str().starts_with("file:").then(|| uri.path().as_estr().decode().into_string_lossy());
        // On Windows, a slash stands before the drive.
        let path = path
            .as_deref()
            .map(|path| Path::new(if cfg!(windows) { path.trim_start_matches('/') } else { path }));
        let text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        Self { start, folder: path.and_then(Path::parent).map(Path::to_owned), text }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n')
    }

    pub(super) fn empty_table(&self, interrupt: &Interrupt) -> Table {
        let mut table = Table::new(self.start.rules, Some(self.start.seed))
            .with_bots(Roster::new(interrupt.clone()), Arc::new(|_, _| {}))
            .with_venue(Venue::Script)
            .with_storage(Storage::scratch(self.folder.clone()))
            .skimming();
        for name in &self.start.programs {
            table.add_bot(name, || BotKind::Random.build()).expect("`Start::of` has checked the names");
        }
        table
    }

    /// Runs the first `count` lines, going on after any that fail.
    fn run(&self, count: usize, interrupt: &Interrupt) -> Run {
        let mut run = Run { table: self.empty_table(interrupt), errors: Vec::new(), stopped: None };
        for (number, line) in self.lines().enumerate().take(count) {
            let outcome = run.table.execute(line);
            if interrupt.is_raised() {
                return Run { stopped: Some(number), ..run };
            }
            match outcome {
                Ok(reply) if reply.is_quit() => break,
                Ok(_) => {}
                Err(_) if run.errors.len() == MOST_ERRORS => {}
                Err(error) => run.errors.push((number, error)),
            }
        }
        run
    }

    pub(super) fn diagnostics(&self, interrupt: &Interrupt) -> Vec<Diagnostic> {
        let Run { errors, stopped, .. } = self.run(usize::MAX, interrupt);
        let lines: Vec<&str> = self.lines().collect();
        let diagnostic = |number: usize, bytes, severity, message| Diagnostic {
            range: range(number, lines[number], bytes),
            severity: Some(severity),
            source: Some("uno".to_owned()),
            message,
            ..Diagnostic::default()
        };
        let errors = errors.into_iter().map(|(number, error)| Diagnostic {
            code: Some(NumberOrString::String(error.code().to_string())),
            ..diagnostic(
                number,
                blamed(lines[number], error.column()),
                DiagnosticSeverity::ERROR,
                error.to_string(),
            )
        });
        let unchecked = stopped.map(|number| {
            let message = format!("the script takes more than {} s, so it is not checked from here on; `uno test` runs all of it", TIME_LIMIT.as_secs());
            diagnostic(number, 0..lines[number].len(), DiagnosticSeverity::INFORMATION, message)
        });
        errors.chain(unchecked).collect()
    }

    /// The table after `count` lines, showing every hand.
    fn table_after(&self, count: usize, interrupt: &Interrupt) -> Option<Table> {
        let Run { mut table, stopped: None, .. } = self.run(count, interrupt) else { return None };
        table.execute("view all").ok().map(|_| table)
    }

    pub(super) fn hover(&self, at: Position, interrupt: &Interrupt) -> Option<Hover> {
        let state = self.table_after(at.line as usize + 1, interrupt)?.execute("state").ok()?;
        let content =
            MarkupContent { kind: MarkupKind::PlainText, value: state.to_string().trim_end().to_owned() };
        Some(Hover { contents: HoverContents::Markup(content), range: None })
    }

    /// The legal moves that begin with what has been typed, whole, and then the next words of other commands.
    pub(super) fn completions(&self, at: Position, interrupt: &Interrupt) -> Option<Vec<CompletionItem>> {
        let number = at.line as usize;
        let typed = within_limit(before(self.lines().nth(number)?, at.character)).ok()?;
        let table = self.table_after(number, interrupt)?;
        let line = Line::new(typed);
        let (speaker, said) = line.split_speaker().ok()?;
        let start = byte_of_column(typed, said.span.column(line.text()));
        let begun = &typed[start..];

        let seat = table.referee().actor(speaker.as_ref(), table.actor()).ok()?.speaker;
        let mut legal = seat.map(|seat| moves(&Outlook::of(table.referee(), Some(seat)))).unwrap_or_default();
        legal.retain(|command| command.to_lowercase().starts_with(&begun.to_lowercase()));
        let (skipped, words) =
            next_words(&if speaker.is_none() { commands(&table) } else { Vec::new() }, begun);
        let legal = legal.into_iter().map(|command| (start, command, CompletionItemKind::EVENT));
        let words = words.into_iter().map(|word| (start + skipped, word, CompletionItemKind::KEYWORD));
        let item = |(place, (start, text, kind)): (usize, (usize, String, _))| CompletionItem {
            label: text.trim_end().to_owned(),
            kind: Some(kind),
            sort_text: Some(format!("{place:04}")),
            text_edit: Some(TextEdit::new(range(number, typed, start..typed.len()), text).into()),
            ..CompletionItem::default()
        };
        Some(legal.chain(words).enumerate().map(item).collect())
    }
}

/// The bytes of the word at `column`, or of the whole line where columns do not count in it as it stands.
fn blamed(line: &str, column: usize) -> std::ops::Range<usize> {
    if within_limit(line).is_err() || line.trim_start().starts_with('{') {
        return 0..line.len();
    }
    let start = byte_of_column(line, column);
    let word = line[start..].trim_start();
    let start = line.len() - word.len();
    let length = match word.strip_prefix('"').and_then(|rest| rest.find('"')) {
        Some(inside) => inside + 2,
        None => word.find(char::is_whitespace).unwrap_or(word.len()),
    };
    start..start + length
}
