//! Every verb, once. A row is its group, who may give it, where, its words, its help and its parser.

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
        Moves Player Games ["play"] "play CARD [COLOUR] [swap|at NAME] [uno]",
            "Play a card; the word `play` may be left out. A wild takes a colour. Add `uno` when one card will be \
             left. With no card, plays the one just drawn. Under `multiples`, `and` joins cards of one number.",
            ["r5", "play wild +4 blue", "green skip uno", "play red 7 swap Bob"], moves::play;
        Moves Player Games ["draw", "d"] "draw",
            "Draw a card, or take the penalty that you face.", [], words!(moves::draw);
        Moves Player Games ["pass", "keep"] "pass",
            "Keep the card that you just drew, and end the turn.", [], just!(Action::Pass);
        Moves Player Games ["color", "colour"] "color COLOUR",
            "Name the colour for a wild that is turned up, or for a Roulette.", ["color blue"], moves::name_color;
        Moves Player Games ["uno", "call"] "uno",
            "Call UNO just before your last card but one, or late, before you are caught.",
            ["uno", "r5 uno"], moves::uno;
        Moves Player Games ["challenge"] "challenge [uno|four]",
            "Catch a missed UNO call, or challenge a Wild Draw Four. If it was a bluff its player draws the \
             cards; if not, you draw them and two more.",
            ["challenge", "challenge four"], moves::challenge;
        Moves Player Games ["catch"] "catch [NAME]",
            "Catch a missed UNO call: the same as `challenge uno`.", ["catch", "catch Bob"], words!(moves::catch);
        Moves Player Games ["accept"] "accept", "Take the penalty that you face.", [], just!(Move::Accept);
        Moves Player Games ["wait"] "wait",
            "Let a chance to catch or jump in go by, so that the bots go on.", [], just!(Action::Wait);
        Moves Member Games ["leave"] "leave", "Give up your seat; the others play on.", [], just!(Action::Leave);

        Looking Player Games ["hand"] "hand [NAME]", "Show a hand.", ["hand"], words!(looks::hand);
        Looking Watcher Games ["hands"] "hands",
            "Show everyone's cards and their points, once the round is over.", [], just!(Look::Hands);
        Looking Watcher Games ["state"] "state", "Show the table.", [], just!(Look::State);
        Looking Watcher Games ["legal"] "legal", "List the moves that are open.", [], just!(Look::Legal);
        Looking Player Games ["hint"] "hint",
            "Suggest the best moves, from what you can see.", [], just!(Command::Hint);
        Looking Player Games ["review"] "review [NAME]",
            "Judge the last round that is over: your chance through it, the moves that cost most, and the luck.",
            ["review", "review Bob"], words!(looks::review);
        Looking Watcher Games ["score"] "score", "Show the scores.", [], just!(Look::Score);
        Looking Watcher Games ["rules"] "rules", "Show the rules in force.", [], just!(Look::Rules);
        Looking Watcher Games ["box"] "box",
            "Show each kind of card, with its copies, points and effects.", [], just!(Look::Box);
        Looking Watcher Games ["log"] "log [N]",
            "Show this round's events, or the last N of the match.", ["log", "log 5"], words!(looks::log);
        Looking Watcher Games ["card"] "card CARD",
            "Show a card's action code and value.", ["card red skip"], looks::show_card;
        Looking Watcher Games ["compare"] "compare CARD, CARD",
            "Compare two cards by symbol, by colour and by both.", ["compare red 5, blue 5"], looks::compare;
        Looking Watcher Games ["help", "?"] "help [TOPIC]",
            "Explain the game, a command, an option, a card, `cards` or `bots`.",
            ["help play", "help stacking", "help +4"], words!(looks::help);

        Room Watcher Rooms ["who"] "who", "Show who is here, and how the room is set.", [], just!(RoomCommand::Who);
        Room Watcher Rooms ["join"] "join NAME",
            "Stop watching, and take a seat.", ["join Di"], words!(room::take_a_seat);
        Room Member Rooms ["say"] "say TEXT", "Chat with everyone in the room.", ["say well played"], words!(room::say);
        Room Watcher Rooms ["options"] "options",
            "List the house rules that the host can set.", [], just!(RoomCommand::Options);
        Room Member Rooms ["rename"] "rename NAME", "Take another name.", ["rename Anna"], words!(room::rename);
        Room Host Rooms ["admit"] "admit NAME",
            "Deal in someone who is waiting, without waiting for the next deal.", ["admit Di"], words!(room::admit);
        Room Host Rooms ["host"] "host NAME", "Make someone else the host.", ["host Bob"], words!(room::host);
        Room Host Rooms ["lock"] "lock", "Let no one else take a seat.", [], just!(RoomCommand::Lock(true));
        Room Host Rooms ["unlock"] "unlock", "Let people take seats again.", [], just!(RoomCommand::Lock(false));
        Room Host Rooms ["clock"] "clock SECONDS|off",
            "Choose how long a turn may take, from the next turn on.", ["clock 30"], words!(room::clock);
        Room Host Rooms ["pace"] "pace MS",
            "Choose how long the bots wait before each move.", ["pace 800"], words!(room::pace);
        Room Host Rooms ["hints"] "hints on|off",
            "Choose whether players may ask for a `hint`.", ["hints on"], words!(room::hints);
        Room Watcher Rooms ["json"] "json", "Be answered in JSON from now on.", [], just!(RoomCommand::Json);
        Room Watcher Rooms ["quit", "exit", "q"] "quit", "Hang up, and keep your seat.", [], just!(Control::Quit);

        Flow Host Tables ["new"] "new [SET] [COUNT] [LEVEL]",
            "Deal a match against bots: three seats and `medium` unless told.",
            ["new", "new easy", "new party 4 expert", "new no-mercy", "new flip"], words!(setup::new);
        Flow Host Prompt ["resume"] "resume",
            "Go on with the last game that was played at the prompt.", [], just!(PromptCommand::Resume);
        Flow Member Rooms ["rematch"] "rematch",
            "Deal another match, which is for the host to do. During a round, the other players must then say it too.",
            [], just!(Change::Rematch);
        Flow Host Tables ["rematch"] "rematch",
            "Deal another match to the same players, under the same rules.", [], just!(Change::Rematch);
        Flow Dealer Games ["next"] "next", "Deal the next round.", [], just!(Change::NextRound);
        Flow Host Tables ["timeout"] "timeout",
            "Move for a player who is idle, as a room's clock would: draw and pass, or name a colour.",
            [], just!(Change::Timeout);
        Flow Host Tables ["abandon"] "abandon", "End the match with no winner.", [], just!(Change::Abandon);
        Flow Host Tables ["auto"] "auto", "Let bots finish the match for everyone.", [], just!(TableCommand::Auto);
        Flow Host Tables ["undo"] "undo [N]",
            "Take back the last command that changed the game, and the bots' replies.",
            ["undo", "undo 3"], words!(control::undo);
        Flow Player Rooms ["retry"] "retry [N]",
            "When you play alone against bots, take the match back to the Nth move that your `review` marked.",
            ["retry 2"], words!(room::retry);
        Flow Host Prompt ["retry"] "retry [N]",
            "Go back to the Nth move that the last `review` marked, and try another.", ["retry 2"], words!(control::retry);
        Flow Host Prompt ["forward"] "forward [N]",
            "Go on by N moves in a game that `uno replay` has opened.", ["forward 10"], words!(control::forward);
        Flow Host Prompt ["back"] "back [N]",
            "Go back by N moves in a game that `uno replay` has opened.", ["back 3"], words!(control::back);
        Flow Host Prompt ["goto"] "goto TURN [round N]",
            "Go to a turn of a game that `uno replay` has opened.", ["goto 12", "goto 1 round 3"], words!(control::goto);
        Flow Host Tables ["save"] "save FILE [replace]",
            "Write the game to a file. One that holds another game is left alone, unless you add `replace`.",
            ["save friday.uno"], words!(control::save);
        Flow Host Tables ["load"] "load FILE",
            "Replace the game with a saved one.", ["load friday.uno"], words!(control::load);
        Flow Host Tables ["quit", "exit", "q"] "quit", "Stop.", [], just!(Control::Quit);

        Setup Host Games ["rules"] "rules SET",
            "Choose classic, official, simple, party, no-mercy or flip.", ["rules official"], words!(setup::rules);
        Setup Host Games ["set"] "set OPTION VALUE",
            "Change one option; `rules` lists them.", ["set stacking same", "set hand-size 5"], words!(setup::set);
        Setup Host Games ["define"] "define [wild] WORD = EFFECT [then EFFECT]...",
            "Add a card of your own to the box: one wild, or one card in each colour. `help effects` lists what it can do.",
            ["define wild gift = others draw 2", "define storm = reverse then next draws 1"], words!(boxes::define);
        Setup Host Games ["copies"] "copies KIND = N",
            "Choose how many of a kind the box has, in each colour unless it is a wild. The kind may be another box's.",
            ["copies wild +4 = 6", "copies 0 = 0", "copies discard-all = 1"], boxes::copies;
        Setup Host Games ["points"] "points KIND = N",
            "Choose what a kind of card scores.", ["points skip = 35"], boxes::points;
        Setup Host Tables ["seed"] "seed N|random",
            "Choose the shuffle.", ["seed 42", "seed random"], words!(setup::seed);
        Setup Host Tables ["players"] "players NAME...",
            "Seat these humans, in this order.", ["players Ann Bob \"Cy Young\""], words!(setup::players);
        Setup Host Games ["bot"] "bot NAME KIND",
            "Hand a seat to a bot; `help bots` lists them. In a room, a new name adds a seat.",
            ["bot Bob easy"], words!(setup::bot);
        Setup Host Tables ["human"] "human NAME", "Hand a seat to a human.", ["human Bob"], words!(setup::human);
        Setup Host Tables ["join"] "join NAME [replacing NAME]",
            "Seat one more human, even during a round, or bring back one who left. With `replacing`, the newcomer \
             takes the seat of one who left, but not their score.",
            ["join Di", "join Di replacing Bob"], words!(setup::join);
        Setup Host Tables ["rename"] "rename NAME NEW",
            "Give a player another name.", ["rename Ann Anna"], words!(setup::rename);
        Setup Host Games ["kick"] "kick NAME", "Make a player leave the match.", ["kick Bob"], words!(setup::kick);
        Setup Host Tables ["dealer"] "dealer NAME|draw",
            "Choose the first dealer, or draw cards for it.", ["dealer Ann", "dealer draw"], words!(setup::dealer);
        Setup Host Games ["start"] "start", "Deal to the players seated.", [], just!(Setup::Start);
        Setup Host Tables ["reset"] "reset", "Clear the table.", [], just!(Change::Reset);

        Yours Host Tables ["name"] "name [NAME]",
            "Choose the name under which `new` seats you.", ["name Zoë"], words!(control::own_name);
        Yours Host Tables ["pace"] "pace [MS|off|fast|normal|slow]",
            "Choose how long the prompt waits before each move of a bot. A key skips the wait.",
            ["pace slow", "pace 800"], words!(control::pace);
        Yours Host Tables ["sort"] "sort [color|number]",
            "Choose how the prompt lays out your hand.", ["sort number"], words!(control::sort);
        Yours Host Prompt ["stats"] "stats",
            "Show your record against each level of bot.", [], just!(PromptCommand::Stats);
        Yours Host Prompt ["remember"] "remember [FILE]",
            "Keep the rules, the seats and your preferences for every later start, or write them to a file.",
            ["remember", "remember family.uno"], words!(control::remember);

        Scripts Host Prompt ["golden"] "golden FILE [position]",
            "Write the game so far as a golden test, for `uno test`. With `position`, the test begins at this moment.",
            ["golden tests/friday", "golden tests/bluff position"], words!(control::golden);
        Scripts Host Tables ["position"] "position",
            "Print the lines that set up this moment of the round, with every card.", [], just!(Look::Position);
        Scripts Host Tables ["hand"] "hand NAME = CARDS",
            "Arrange a hand before `start`.", ["hand Ann = red 5, wild"], setup::arranged_hand;
        Scripts Host Tables ["score"] "score NAME = N",
            "Arrange a score before `start`.", ["score Ann = 480"], words!(setup::arranged_score);
        Scripts Host Tables ["top"] "top = CARD [COLOUR]",
            "Arrange the first card before `start`.", ["top = red 9", "top = wild green"], setup::top;
        Scripts Host Tables ["turn"] "turn = NAME",
            "Arrange whose turn it is, so that `start` takes a round up in the middle. The rest of a position is \
             arranged in the same form, which `position` shows.",
            ["turn = Bob", "direction = reversed", "discards = red 1, wild", "pending = 2", "exposed = Ann"],
            words!(position::turn);
        Scripts Host Tables ["deck"] "deck show [I]|size|add CARD [at I]|remove I|stack CARDS|shuffle|sort|clear|= CARDS",
            "Look at or edit the draw pile. Position 0 is the top.",
            ["deck show", "deck add wild at 3", "deck stack red 1, red 2", "deck = blue 1, wild"], setup::deck;
        Scripts Host Tables ["bots"] "bots off|on",
            "Hold the bots, so that their moves can be typed, or let them go on.", ["bots off"], words!(setup::bots);
        Scripts Host Tables ["view"] "view all|public|turn|NAME",
            "Choose whose secrets replies show.", ["view public"], words!(control::view);
        Scripts Player Tables ["expect"] "expect legal = MOVES",
            "Fail unless these are just the moves that are open to the speaker.",
            ["expect legal = r5, wild blue, draw"], facts::expect_legal;
        Scripts Host Tables ["expect"] "expect FACT",
            "Fail unless the fact holds. `! (CODE) COMMAND` fails unless it is refused with that code.",
            ["expect turn Ann", "expect hand Bob = red 5", "expect score Ann 70"], facts::expect;
        Scripts Host Tables ["version"] "version 1", "Begin a saved game.", [], words!(control::version);

        Room Watcher Lobby ["join"] "join CODE NAME", "Take a seat in a friend's room.", [], words!(room::join);
        Room Watcher Lobby ["open"] "open NAME [SET]", "Make a room, with you as its host.", [], words!(room::open);
        Room Watcher Lobby ["watch"] "watch CODE", "Look on without a seat.", [], words!(room::watch);
        Room Watcher Lobby ["back"] "back TOKEN [SEQ]", "Take your seat again.", [], words!(room::back);
        Room Watcher Lobby ["options"] "options",
            "List the rules that a room can have.", [], just!(LobbyCommand::Options);
        Room Watcher Lobby ["json"] "json", "Be answered in JSON from now on.", [], just!(LobbyCommand::Json);
        Room Watcher Lobby ["help"] "help", "Show this list.", [], words!(looks::help);
        Room Watcher Lobby ["quit"] "quit", "Hang up.", [], just!(Control::Quit);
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
    fn every_verb_is_in_the_manual() {
        let manual =
            ["commands", "friends", "server"].map(|page| std::fs::read_to_string(format!("docs/{page}.md")));
        let manual = manual.map(Result::unwrap).concat();
        Verb::ALL
            .iter()
            .for_each(|verb| assert!(manual.contains(&format!("`{}", verb.name())), "{}", verb.usage));
    }
}
