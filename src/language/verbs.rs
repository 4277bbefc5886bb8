//! Every verb, once: how it is read, and what `help` and completion say of it.

use super::token::Parsed;
use super::{Change, Command, Look, Move, PromptCommand, Setup, Vocabulary, grammar};
use crate::engine::Action;

/// A word that begins a command.
pub(crate) struct Verb {
    /// The name, then any other words accepted for it.
    pub words: &'static [&'static str],
    pub group: Group,
    pub usage: &'static str,
    pub about: &'static str,
    pub examples: &'static [&'static str],
    pub(super) rule: fn(&str, Vocabulary) -> Parsed<'_, Command>,
}

/// The headings under which `help` lists the verbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Moves,
    Looking,
    Flow,
    Setup,
    Preferences,
    Scripts,
}

impl Group {
    pub(crate) const ALL: [(Self, &str); 6] = [
        (Self::Moves, "Moves"),
        (Self::Looking, "Looking"),
        (Self::Flow, "Flow"),
        (Self::Setup, "Set-up"),
        (Self::Preferences, "Yours"),
        (Self::Scripts, "Scripts"),
    ];
}

/// The rule of a verb that takes nothing.
macro_rules! just {
    ($command:expr) => {
        |input, _| Ok((input, $command))
    };
}

/// The rule of a verb that takes no card and no colour.
macro_rules! words {
    ($rule:ident) => {
        |input, _| grammar::$rule(input)
    };
}

macro_rules! verbs {
    ($($group:ident [$($word:literal),+] $usage:literal, $about:literal, [$($example:literal),+], $rule:expr;)+) => {
        &[$(Verb {
            words: &[$($word),+],
            group: Group::$group,
            usage: $usage,
            about: $about,
            examples: &[$($example),+],
            rule: $rule,
        }),+]
    };
}

const fn plain(action: Action) -> Command {
    Command::Change(Change::Move(Move::Plain(action)))
}

impl Verb {
    pub(crate) const ALL: &[Self] = verbs! {
        Moves ["play"] "play CARD [COLOUR] [swap NAME] [uno]",
            "Play a card; the word `play` may be left out. A wild takes a colour. Add `uno` when one card will be \
             left. With no card, plays the one just drawn. Under `multiples`, `and` joins cards of one number.",
            ["r5", "play wild +4 blue", "green skip uno", "play red 7 swap Bob"], grammar::play;
        Moves ["draw", "d"] "draw", "Draw a card, or take the penalty that you face.",
            ["draw"], words!(draw);
        Moves ["pass", "keep"] "pass", "Keep the card that you just drew, and end the turn.",
            ["pass"], just!(plain(Action::Pass));
        Moves ["color", "colour"] "color COLOUR", "Name the colour for a wild that is turned up, or for a Roulette.",
            ["color blue"], grammar::name_color;
        Moves ["uno", "call"] "uno", "Call UNO just before your last card but one, or late, before you are caught.",
            ["uno", "r5 uno"], grammar::uno;
        Moves ["challenge"] "challenge [uno|four]",
            "Catch a missed UNO call, or challenge a Wild Draw Four. If it was a bluff its player draws the \
             cards; if not, you draw them and two more.",
            ["challenge", "challenge four"], grammar::challenge;
        Moves ["catch"] "catch [NAME]", "Catch a missed UNO call: the same as `challenge uno`.",
            ["catch", "catch Bob"], words!(catch);
        Moves ["accept"] "accept", "Take the penalty that you face.", ["accept"], just!(Command::from(Move::Accept));
        Moves ["wait"] "wait", "Let a chance to catch or jump in go by, so that the bots go on.",
            ["wait"], just!(plain(Action::Wait));
        Moves ["leave"] "leave", "Leave the match; the others play on.", ["leave"], just!(plain(Action::Leave));

        Looking ["hand"] "hand [NAME [= CARDS]]", "Show a hand. With `=`, arrange one before `start`.",
            ["hand", "hand Ann = red 5, wild"], grammar::hand;
        Looking ["hands"] "hands", "Show everyone's cards and their points, once the round is over.",
            ["hands"], just!(Command::Look(Look::Hands));
        Looking ["state"] "state", "Show the table.", ["state"], just!(Command::Look(Look::State));
        Looking ["legal"] "legal", "List the moves that are open.", ["legal"], just!(Command::Look(Look::Legal));
        Looking ["hint"] "hint", "Suggest the best moves, from what you can see.",
            ["hint"], just!(Command::Hint);
        Looking ["review"] "review [NAME]",
            "Judge the last round that is over: your chance through it, the moves that cost most, and the luck.",
            ["review", "review Bob"], words!(review);
        Looking ["score"] "score [NAME = N]", "Show the scores. With `=`, arrange one before `start`.",
            ["score", "score Ann = 480"], words!(score);
        Looking ["log"] "log [N]", "Show this round's events, or the last N of the match.",
            ["log", "log 5"], words!(log);
        Looking ["card"] "card CARD", "Show a card's action code and value.", ["card red skip"], grammar::show_card;
        Looking ["compare"] "compare CARD, CARD", "Compare two cards by symbol, by colour and by both.",
            ["compare red 5, blue 5"], grammar::compare;
        Looking ["help", "?"] "help [TOPIC]", "Explain the game, a command, an option, `cards` or `bots`.",
            ["help play", "help stacking"], words!(help);

        Flow ["new"] "new [SET] [COUNT] [LEVEL]", "Deal a match against bots: three seats and `hard` unless told.",
            ["new", "new easy", "new party 4 expert", "new no-mercy", "new flip"], words!(new);
        Flow ["resume"] "resume", "Go on with the last game that was played at the prompt.",
            ["resume"], just!(Command::Prompt(PromptCommand::Resume));
        Flow ["rematch"] "rematch", "Deal another match to the same players, under the same rules.",
            ["rematch"], just!(Command::Change(Change::Rematch));
        Flow ["next"] "next", "Deal the next round.", ["next"], just!(Command::Change(Change::NextRound));
        Flow ["auto"] "auto", "Let bots finish the match for everyone.", ["auto"], just!(Command::Auto);
        Flow ["undo"] "undo [N]", "Take back the last command that changed the game, and the bots' replies.",
            ["undo", "undo 3"], words!(undo);
        Flow ["save"] "save FILE", "Write the game to a file.", ["save friday.uno"], words!(save);
        Flow ["load"] "load FILE", "Replace the game with a saved one.", ["load friday.uno"], words!(load);
        Flow ["quit", "exit", "q"] "quit", "Stop.", ["quit"], just!(Command::Quit);

        Setup ["rules"] "rules [SET]", "Show the rules in force, or choose classic, official, simple, party, no-mercy or flip.",
            ["rules", "rules official"], words!(rules);
        Setup ["set"] "set OPTION VALUE", "Change one option; `rules` lists them.",
            ["set stacking same", "set hand-size 5"], words!(set);
        Setup ["seed"] "seed N|random", "Choose the shuffle.", ["seed 42", "seed random"], words!(seed);
        Setup ["players"] "players NAME...", "Seat these humans, in this order.",
            ["players Ann Bob \"Cy Young\""], words!(players);
        Setup ["bot"] "bot NAME KIND", "Hand a seat to a bot; `help bots` lists them.",
            ["bot Bob random"], words!(bot);
        Setup ["human"] "human NAME", "Hand a seat to a human.", ["human Bob"], words!(human);
        Setup ["join"] "join NAME", "Seat one more human, even during a round, or bring back one who left.",
            ["join Di"], words!(join);
        Setup ["rename"] "rename NAME NEW", "Give a player another name.", ["rename Ann Anna"], words!(rename);
        Setup ["kick"] "kick NAME", "Make a player leave the match.", ["kick Bob"], words!(kick);
        Setup ["dealer"] "dealer NAME|draw", "Choose the first dealer, or draw cards for it.",
            ["dealer Ann", "dealer draw"], words!(dealer);
        Setup ["start"] "start", "Deal to the players seated.", ["start"], just!(Command::from(Setup::Start));
        Setup ["reset"] "reset", "Clear the table.", ["reset"], just!(Command::Change(Change::Reset));

        Preferences ["name"] "name [NAME]", "Choose the name under which `new` seats you.", ["name Zoë"], words!(own_name);
        Preferences ["pace"] "pace [MS|off|fast|normal|slow]",
            "Choose how long the prompt waits before each move of a bot. A key skips the wait.",
            ["pace slow", "pace 800"], words!(pace);
        Preferences ["sort"] "sort [color|number]", "Choose how the prompt lays out your hand.",
            ["sort number"], words!(sort);
        Preferences ["stats"] "stats", "Show your record against each level of bot.",
            ["stats"], just!(Command::Prompt(PromptCommand::Stats));
        Preferences ["remember"] "remember [FILE]",
            "Keep the rules, the seats and your preferences for every later start, or write them to a file.",
            ["remember", "remember family.uno"], words!(remember);

        Scripts ["golden"] "golden FILE", "Write the game so far as a golden test, for `uno test`.",
            ["golden tests/friday"], words!(golden);
        Scripts ["top"] "top = CARD [COLOUR]", "Arrange the first card before `start`.",
            ["top = red 9", "top = wild green"], grammar::top;
        Scripts ["deck"] "deck show [I]|size|add CARD [at I]|remove I|stack CARDS|shuffle|sort|clear",
            "Look at or edit the draw pile. Position 0 is the top.",
            ["deck show", "deck add wild at 3", "deck stack red 1, red 2"], grammar::deck;
        Scripts ["bots"] "bots off|on", "Hold the bots, so that their moves can be typed, or let them go on.",
            ["bots off"], words!(bots);
        Scripts ["view"] "view all|public|turn|NAME", "Choose whose secrets replies show.",
            ["view public"], words!(view);
        Scripts ["expect"] "expect FACT", "Fail unless the fact holds. `! (CODE) COMMAND` fails unless it is refused with that code.",
            ["expect turn Ann", "expect hand Bob = red 5", "expect score Ann 70"], grammar::expect;
        Scripts ["version"] "version 1", "Begin a saved game.", ["version 1"], words!(version);
    };

    pub(crate) fn named(word: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|verb| verb.words.iter().any(|known| known.eq_ignore_ascii_case(word)))
    }

    /// Whether a player who lacks the table's rights has a use for it.
    pub(crate) fn is_for_players(&self) -> bool {
        matches!(self.group, Group::Moves | Group::Looking) || self.name() == "rules"
    }

    pub(crate) const fn name(&self) -> &'static str {
        self.words[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Line;

    #[test]
    fn every_example_is_in_the_language() {
        for example in Verb::ALL.iter().flat_map(|verb| verb.examples) {
            assert!(Line::new(example).parse(Vocabulary::STANDARD).is_ok(), "{example}");
        }
    }
}
