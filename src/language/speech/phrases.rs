//! Set phrases, whose meaning does not depend on the cards.

use super::sentence::{Sentence, is_among, phrase_without};
use crate::language::line::command;
use crate::language::{
    Change, Command, Control, Preference, RoomCommand, Seating, Setup, TableCommand, Venue, Vocabulary, quote,
};

/// Words that only ask to be shown something.
const ASKING: &[&str] = &[
    "are", "at", "can", "check", "display", "do", "does", "give", "got", "have", "is", "it", "list", "look",
    "see", "show", "tell", "view", "what", "what's", "whats", "which",
];

/// Each look, and the phrases for it once the fillers and the asking words are gone.
const LOOKS: &[(&str, &str)] = &[
    ("hand", "cards|hand|cards in hand|in hand|holding"),
    (
        "state",
        "state|status|table|board|turn|whose turn|who's turn|whos turn|whose go|who's next|who next|top|top card|on top|how many cards|color|colour|side|backs",
    ),
    ("score", "score|scores|points|standings|scoreboard|who's winning|who winning"),
    ("rules", "rules|house rules|options|settings"),
    ("legal", "legal|moves|legal moves|playable"),
    ("log", "log|history|happened"),
    ("hint", "hint|hints|advice|tip|should play|should"),
    ("review", "review|review game|review round|analysis|analyse|analyze|mistakes"),
    ("help", "help|how play|instructions|commands"),
    ("stats", "stats|statistics|record"),
];

/// Each other command, and the phrases for it once the fillers are gone.
const REQUESTS: &[(&str, &str)] = &[
    ("quit", "quit game|exit game|end game|stop game|stop playing|bye|goodbye"),
    ("leave", "leave game|leave match|leave table"),
    ("undo", "oops|take back|take it back|take that back|go back|undo that|undo move|undo last move"),
    ("next", "next round|deal next round"),
    ("rematch", "play again|again|another game|restart|start again|start over"),
    ("sort color", "sort cards|sort hand"),
    ("pace slow", "slower|slow down"),
    ("pace fast", "faster|speed up"),
    ("start", "deal|deal cards|start game|begin"),
    ("resume", "resume game|continue|continue game"),
    ("uno", "say uno|shout uno|last card|one card"),
];

fn command_for(phrase: &str, table: &[(&'static str, &str)]) -> Option<&'static str> {
    table.iter().find(|(_, phrases)| is_among(phrase, phrases)).map(|&(command, _)| command)
}

/// The look that `sentence` asks for.
pub(super) fn look(sentence: &Sentence<'_>) -> Option<&'static str> {
    let words = sentence.words();
    if is_among(&words.join(" "), "what can play|what can do|which cards can play") {
        return Some("legal");
    }
    command_for(&phrase_without(&words, ASKING), LOOKS)
}

/// Any other command that `sentence` asks for, one of the grammar's with punctuation or courtesies included.
pub(super) fn request(sentence: &Sentence<'_>, deck: Vocabulary<'_>, venue: Venue) -> Option<String> {
    let phrase = sentence.words().join(" ").replace("no mercy", "no-mercy");
    let is_formal = command(&phrase, deck, venue).is_ok_and(|(_, (_, found))| !keeps_what_was_typed(found));
    let named = || introduction(sentence).or_else(|| seating(sentence));
    command_for(&phrase, REQUESTS).map(str::to_owned).or_else(named).or(is_formal.then_some(phrase))
}

/// Whether `command` keeps a name or a text, which the loss of a word or of its case would harm.
fn keeps_what_was_typed(mut command: Command) -> bool {
    let seats_or_names = matches!(
        command,
        Command::Change(
            Change::Setup(Setup::Players(_))
                | Change::Seating(Seating::Join(_) | Seating::Replace(..) | Seating::Rename(..))
        ) | Command::Control(
            Control::Table(TableCommand::Prefer(Preference::Name(_))) | Control::Room(RoomCommand::Rename(_))
        )
    );
    seats_or_names || command.verbatim_mut().is_some()
}

/// "My name is Zoë", "call me Zoë".
fn introduction(sentence: &Sentence<'_>) -> Option<String> {
    let openings: [&[&str]; 4] = [&["my", "name", "is"], &["my", "name's"], &["call", "me"], &["name"]];
    let name = openings.into_iter().find_map(|opening| after(sentence, opening))?;
    Some(format!("name {}", quote(&name.join(" "))))
}

/// "Players Mum, Dad & Zoë."
fn seating(sentence: &Sentence<'_>) -> Option<String> {
    let names = after(sentence, &["players"]).filter(|_| !sentence.has_quotes)?;
    let names: Vec<&str> =
        names.iter().copied().filter(|&word| word != "&" && !word.eq_ignore_ascii_case("and")).collect();
    Some(format!("players {}", names.join(" ")))
}

/// The words after `opening`, as they were typed.
fn after<'s, 'a>(sentence: &'s Sentence<'a>, opening: &[&str]) -> Option<&'s [&'a str]> {
    let (start, rest) = sentence.typed.split_at_checked(opening.len())?;
    start.iter().zip(opening).all(|(typed, wanted)| typed.eq_ignore_ascii_case(wanted)).then_some(rest)
}
