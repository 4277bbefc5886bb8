//! Every verb, once. A row is its group, who may give it, where, its words, its usage, the message
//! that describes it, its examples and its parser.

use super::commands::{boxes, control, facts, looks, moves, position, room, setup};
use super::verb::Scope;
use super::{
    Change, Command, Control, Group, LobbyCommand, Look, Move, PromptCommand, Rights, RoomCommand, Setup,
    TableCommand, Verb,
};
use crate::game::engine::Action;

/// The rule of a verb that takes nothing.
macro_rules! just {
    ($command:expr) => {
        |input, _| Ok((input, $command.into()))
    };
}

/// The rule of a verb that takes no card and no colour.
macro_rules! words {
    ($rule:path) => {
        |input, _| $rule(input)
    };
}

macro_rules! verbs {
    ($(
        $group:ident $rights:ident $scope:ident [$($word:literal),+] $usage:literal,
        $about:literal, [$($example:literal),*], $rule:expr;
    )+) => {
        &[$(Verb {
            words: &[$($word),+],
            group: Group::$group,
            rights: Rights::$rights,
            scope: Scope::$scope,
            usage: $usage,
            about: $about,
            examples: &[$($example),*],
            rule: $rule,
        }),+]
    };
}

impl Verb {
    /// A card alone is read as this, and any move has its rights.
    pub(crate) const PLAY: &Self = &Self::ALL[0];

    /// Every `FIELD = VALUE` of a position is read as this.
    pub(super) const DETAIL: &Self = &{
        let mut index = 0;
        while !matches!(Self::ALL[index].usage.as_bytes(), b"turn = NAME") {
            index += 1;
        }
        Self::ALL[index]
    };

    /// Of the forms of one word, the first that reads the whole line is taken.
    pub(crate) const ALL: &[Self] = verbs! {
        Moves Player Games ["play"] "play CARD [COLOUR] [swap|at NAME] [uno]", "verb-play",
            ["r5", "play wild +4 blue", "green skip uno", "play red 7 swap Bob"], moves::play;
        Moves Player Games ["draw", "d"] "draw", "verb-draw", [], words!(moves::draw);
        Moves Player Games ["pass", "keep"] "pass", "verb-pass", [], just!(Action::Pass);
        Moves Player Games ["color", "colour"] "color COLOUR", "verb-color", ["color blue"], moves::name_color;
        Moves Player Games ["uno", "call"] "uno", "verb-uno", ["uno", "r5 uno"], moves::uno;
        Moves Player Games ["challenge"] "challenge [uno|four]", "verb-challenge",
            ["challenge", "challenge four"], moves::challenge;
        Moves Player Games ["catch"] "catch [NAME]", "verb-catch", ["catch", "catch Bob"], words!(moves::catch);
        Moves Player Games ["accept"] "accept", "verb-accept", [], just!(Move::Accept);
        Moves Player Games ["wait"] "wait", "verb-wait", [], just!(Action::Wait);
        Moves Member Games ["leave"] "leave", "verb-leave", [], just!(Action::Leave);

        Looking Player Games ["hand"] "hand [NAME]", "verb-hand", ["hand"], words!(looks::hand);
        Looking Watcher Games ["hands"] "hands", "verb-hands", [], just!(Look::Hands);
        Looking Watcher Games ["state"] "state", "verb-state", [], just!(Look::State);
        Looking Watcher Games ["legal"] "legal", "verb-legal", [], just!(Look::Legal);
        Looking Player Games ["hint"] "hint", "verb-hint", [], just!(Command::Hint);
        Looking Player Games ["review"] "review [NAME]", "verb-review", ["review", "review Bob"], words!(looks::review);
        Looking Watcher Games ["score"] "score", "verb-score", [], just!(Look::Score);
        Looking Watcher Games ["rules"] "rules", "verb-rules", [], just!(Look::Rules);
        Looking Watcher Games ["box"] "box", "verb-box", [], just!(Look::Box);
        Looking Watcher Games ["log"] "log [N]", "verb-log", ["log", "log 5"], words!(looks::log);
        Looking Watcher Games ["card"] "card CARD", "verb-card", ["card red skip"], looks::show_card;
        Looking Watcher Games ["compare"] "compare CARD, CARD", "verb-compare",
            ["compare red 5, blue 5"], looks::compare;
        Looking Watcher Games ["help", "?"] "help [TOPIC]", "verb-help",
            ["help play", "help stacking", "help +4"], words!(looks::help);

        Room Watcher Rooms ["who"] "who", "verb-who", [], just!(RoomCommand::Who);
        Room Watcher Rooms ["join"] "join NAME", "verb-join-room", ["join Di"], words!(room::take_a_seat);
        Room Member Rooms ["say"] "say TEXT", "verb-say", ["say well played"], words!(room::say);
        Room Watcher Rooms ["options"] "options", "verb-options-room", [], just!(RoomCommand::Options);
        Room Member Rooms ["rename"] "rename NAME", "verb-rename-room", ["rename Anna"], words!(room::rename);
        Room Host Rooms ["admit"] "admit NAME", "verb-admit", ["admit Di"], words!(room::admit);
        Room Host Rooms ["host"] "host NAME", "verb-host", ["host Bob"], words!(room::host);
        Room Host Rooms ["lock"] "lock", "verb-lock", [], just!(RoomCommand::Lock(true));
        Room Host Rooms ["unlock"] "unlock", "verb-unlock", [], just!(RoomCommand::Lock(false));
        Room Host Rooms ["clock"] "clock SECONDS|off", "verb-clock", ["clock 30"], words!(room::clock);
        Room Host Rooms ["pace"] "pace MS", "verb-pace-room", ["pace 800"], words!(room::pace);
        Room Host Rooms ["hints"] "hints on|off", "verb-hints", ["hints on"], words!(room::hints);
        Room Watcher Rooms ["json"] "json", "verb-json-room", [], just!(RoomCommand::Json);
        Room Watcher Rooms ["quit", "exit", "q"] "quit", "verb-quit-room", [], just!(Control::Quit);

        Flow Host Tables ["new"] "new [SET] [COUNT] [LEVEL]", "verb-new",
            ["new", "new easy", "new party 4 expert", "new no-mercy", "new flip"], words!(setup::new);
        Flow Host Prompt ["resume"] "resume", "verb-resume", [], just!(PromptCommand::Resume);
        Flow Member Rooms ["rematch"] "rematch", "verb-rematch-room", [], just!(Change::Rematch);
        Flow Host Tables ["rematch"] "rematch", "verb-rematch", [], just!(Change::Rematch);
        Flow Dealer Games ["next"] "next", "verb-next", [], just!(Change::NextRound);
        Flow Host Tables ["timeout"] "timeout", "verb-timeout", [], just!(Change::Timeout);
        Flow Host Tables ["abandon"] "abandon", "verb-abandon", [], just!(Change::Abandon);
        Flow Host Tables ["auto"] "auto", "verb-auto", [], just!(TableCommand::Auto);
        Flow Host Tables ["undo"] "undo [N]", "verb-undo", ["undo", "undo 3"], words!(control::undo);
        Flow Player Rooms ["retry"] "retry [N]", "verb-retry-room", ["retry 2"], words!(room::retry);
        Flow Host Prompt ["retry"] "retry [N]", "verb-retry", ["retry 2"], words!(control::retry);
        Flow Host Prompt ["forward"] "forward [N]", "verb-forward", ["forward 10"], words!(control::forward);
        Flow Host Prompt ["back"] "back [N]", "verb-back", ["back 3"], words!(control::back);
        Flow Host Prompt ["goto"] "goto TURN [round N]", "verb-goto",
            ["goto 12", "goto 1 round 3"], words!(control::goto);
        Flow Host Tables ["save"] "save FILE [replace]", "verb-save", ["save friday.uno"], words!(control::save);
        Flow Host Tables ["load"] "load FILE", "verb-load", ["load friday.uno"], words!(control::load);
        Flow Host Tables ["quit", "exit", "q"] "quit", "verb-quit", [], just!(Control::Quit);

        Setup Host Games ["rules"] "rules SET", "verb-rules-choose", ["rules official"], words!(setup::rules);
        Setup Host Games ["set"] "set OPTION VALUE", "verb-set",
            ["set stacking same", "set hand-size 5"], words!(setup::set);
        Setup Host Games ["define"] "define [wild] WORD = EFFECT [then EFFECT]...", "verb-define",
            ["define wild gift = others draw 2", "define storm = reverse then next draws 1"], words!(boxes::define);
        Setup Host Games ["copies"] "copies KIND = N", "verb-copies",
            ["copies wild +4 = 6", "copies 0 = 0", "copies discard-all = 1"], boxes::copies;
        Setup Host Games ["points"] "points KIND = N", "verb-points", ["points skip = 35"], boxes::points;
        Setup Host Tables ["seed"] "seed N|random", "verb-seed", ["seed 42", "seed random"], words!(setup::seed);
        Setup Host Tables ["players"] "players NAME...", "verb-players",
            ["players Ann Bob \"Cy Young\""], words!(setup::players);
        Setup Host Games ["bot"] "bot NAME KIND", "verb-bot", ["bot Bob easy"], words!(setup::bot);
        Setup Host Tables ["human"] "human NAME", "verb-human", ["human Bob"], words!(setup::human);
        Setup Host Tables ["join"] "join NAME [replacing NAME]", "verb-join",
            ["join Di", "join Di replacing Bob"], words!(setup::join);
        Setup Host Tables ["rename"] "rename NAME NEW", "verb-rename", ["rename Ann Anna"], words!(setup::rename);
        Setup Host Games ["kick"] "kick NAME", "verb-kick", ["kick Bob"], words!(setup::kick);
        Setup Host Tables ["dealer"] "dealer NAME|draw", "verb-dealer",
            ["dealer Ann", "dealer draw"], words!(setup::dealer);
        Setup Host Games ["start"] "start", "verb-start", [], just!(Setup::Start);
        Setup Host Tables ["reset"] "reset", "verb-reset", [], just!(Change::Reset);

        Yours Host Tables ["name"] "name [NAME]", "verb-name", ["name Zoë"], words!(control::own_name);
        Yours Host Tables ["pace"] "pace [MS|off|fast|normal|slow]", "verb-pace",
            ["pace slow", "pace 800"], words!(control::pace);
        Yours Host Tables ["sort"] "sort [color|number]", "verb-sort", ["sort number"], words!(control::sort);
        Yours Watcher Everywhere ["language"] "language [TAG]", "verb-language",
            ["language es"], words!(control::language);
        Yours Host Prompt ["stats"] "stats", "verb-stats", [], just!(PromptCommand::Stats);
        Yours Host Prompt ["remember"] "remember [FILE]", "verb-remember",
            ["remember", "remember family.uno"], words!(control::remember);

        Scripts Host Prompt ["golden"] "golden FILE [position]", "verb-golden",
            ["golden tests/friday", "golden tests/bluff position"], words!(control::golden);
        Scripts Host Tables ["position"] "position", "verb-position", [], just!(Look::Position);
        Scripts Host Tables ["hand"] "hand NAME = CARDS", "verb-hand-arrange",
            ["hand Ann = red 5, wild"], setup::arranged_hand;
        Scripts Host Tables ["score"] "score NAME = N", "verb-score-arrange",
            ["score Ann = 480"], words!(setup::arranged_score);
        Scripts Host Tables ["top"] "top = CARD [COLOUR]", "verb-top", ["top = red 9", "top = wild green"], setup::top;
        Scripts Host Tables ["turn"] "turn = NAME", "verb-turn",
            ["turn = Bob", "direction = reversed", "discards = red 1, wild", "pending = 2", "exposed = Ann"],
            words!(position::turn);
        Scripts Host Tables ["deck"] "deck show [I]|size|add CARD [at I]|remove I|stack CARDS|shuffle|sort|clear|= CARDS", "verb-deck",
            ["deck show", "deck add wild at 3", "deck stack red 1, red 2", "deck = blue 1, wild"], setup::deck;
        Scripts Host Tables ["bots"] "bots off|on", "verb-bots", ["bots off"], words!(setup::bots);
        Scripts Host Tables ["view"] "view all|public|turn|NAME", "verb-view", ["view public"], words!(control::view);
        Scripts Player Tables ["expect"] "expect legal = MOVES", "verb-expect-legal",
            ["expect legal = r5, wild blue, draw"], facts::expect_legal;
        Scripts Host Tables ["expect"] "expect FACT", "verb-expect",
            ["expect turn Ann", "expect hand Bob = red 5", "expect score Ann 70"], facts::expect;
        Scripts Host Tables ["version"] "version 1", "verb-version", [], words!(control::version);

        Room Watcher Lobby ["join"] "join CODE NAME", "verb-join-lobby", [], words!(room::join);
        Room Watcher Lobby ["open"] "open NAME [SET]", "verb-open", [], words!(room::open);
        Room Watcher Lobby ["watch"] "watch CODE", "verb-watch", [], words!(room::watch);
        Room Watcher Lobby ["back"] "back TOKEN [SEQ]", "verb-back-lobby", [], words!(room::back);
        Room Watcher Lobby ["options"] "options", "verb-options-lobby", [], just!(LobbyCommand::Options);
        Room Watcher Lobby ["json"] "json", "verb-json-lobby", [], just!(LobbyCommand::Json);
        Room Watcher Lobby ["help"] "help", "verb-help-lobby", [], words!(looks::help);
        Room Watcher Lobby ["quit"] "quit", "verb-quit-lobby", [], just!(Control::Quit);
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Line, Venue, Vocabulary};

    #[test]
    fn every_example_is_in_the_language() {
        for verb in Verb::ALL {
            let venue = if verb.works_at(Venue::Room) { Venue::Room } else { Venue::Prompt };
            for example in verb.examples {
                assert!(Line::new(example).parse(Vocabulary::STANDARD, venue).is_ok(), "{example}");
            }
        }
    }

    #[test]
    #[cfg(feature = "table")]
    fn every_verb_is_described() {
        Verb::ALL.iter().for_each(|verb| assert_ne!(crate::language::say!(verb.about), verb.about));
    }

    #[test]
    fn every_verb_is_in_the_manual() {
        let manual =
            ["commands", "friends", "server"].map(|page| std::fs::read_to_string(format!("docs/{page}.md")));
        let manual = manual.map(Result::unwrap).concat();
        Verb::ALL
            .iter()
            .for_each(|verb| assert!(manual.contains(&format!("`{}", verb.name())), "{}", verb.usage));
    }
}
