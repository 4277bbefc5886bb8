### What `help` says of the game, the cards and the commands.

## The overview. Keep it about as short and as narrow as it is, so that it fits one screen.

help-aim =
    Be the first to play all your cards.
    Match the top card's colour or symbol, or play a Wild, or draw.
help-standard-cards = Skip costs the next player a turn, +2 and +4 make them draw, and Reverse turns play round.
# The left column is what the reader types. Keep the columns aligned.
help-how-to-play =
    Call UNO with your last card but one, or be caught and draw.
    The winner scores the cards that the others still hold.
      red 5, r5    play that card
      wild blue    play a Wild, name blue
      r5 uno       play and call UNO
      draw         take a card
      catch        catch a missed UNO
      challenge    call a +4 a bluff
# In place of the two above, where the cards have been listed one by one.
help-basics = Type a card, such as `red 5`, or `draw`. Add `uno` to your last card but one.
help-more-for-the-table =
    `new` deals you in against bots, and `new easy` is gentler.
    More: `help commands`, `help cards`, `help bots`, `rules`.
help-more-for-a-player = More: `help commands`, `help cards`, `hand`, `rules`.

## `help commands`: a heading, and the one-word title of each row of commands.

help-commands = All commands:
help-group-moves = Moves
help-group-looking = Looking
# Dealing, undoing, saving and stopping.
help-group-flow = Flow
help-group-setup = Set-up
help-group-room = Room
# The reader's own preferences.
help-group-yours = Yours
help-group-scripts = Scripts

## The last line of the help on a command. "It" is the command.

help-not-in-a-room = No one can give it in a room.
help-for-the-host = It is for the host.
help-for-the-table = It is for whoever runs the table.
help-only-at-the-prompt = It works only at the prompt.
help-examples = For example: { $examples }

## Bots, rule sets and options. $set, $option and $value are names as they are typed.

help-bots = The levels of bot:
help-bots-with-example = The levels of bot, as in `new easy`:
help-bots-for-experiments = For experiments there are also `random`, `basic` and `simple`.
help-rule-set = The rule set { $set } is for { $least } to { $most } players.
help-option = { $option } (now { $value })
# `set` is the command, and VALUE stands for what the reader chooses.
help-option-to-set = set { $option } VALUE (now { $value })
help-option-range = It takes { $least } to { $most }.
help-choices-sets = `rules SET` takes { $sets }.
help-choices-options = `set OPTION VALUE` takes these, and `help OPTION` explains each:

## `help cards`. Each example must be one that the reader can type.

card-help-writing = A card is a colour and a symbol in either order, long or short, with or without a space:
# A card, then other ways to type it. Keep the columns aligned.
card-help-examples =
    red 5         r5, 5 red, red five, Red-5, [5:Red]
    blue skip     bs, skip blue
    green reverse gr, g rev
    yellow +2     y+2, yd2, yellow draw two
    wild blue     wb, blue wild
    wild +4 red   +4 red, w4 r, wd4r, wild draw four red
card-help-examples-no-mercy = r5, r+4, blue skip everyone, g discard, wild draw 10 red, +6 blue, roulette
card-help-examples-flip = r5, y+1, g flip, +2 blue, t5, pi+5, purple skip everyone, wild draw color orange

## Above and below a list of what each card does. A box is a set of cards; No Mercy and Flip are editions of UNO.

card-help-standard-box = The cards of the standard box:
card-help-no-mercy-box = The cards of No Mercy:
card-help-changed-box = The cards of this box:
card-help-light-side = The light side of Flip:
card-help-dark-side = The dark side of Flip:
card-help-backs = You see the backs of the others' cards and of the deck, but never your own.
card-help-mercy = Whoever draws their way to { $count } { $count ->
    [one] card
   *[other] cards
} is out of the round.

## What a card does. "It" is the card, and "you" its player. In `help effects`, $count is the letter N, which takes the default variant.

card-help-fits = It goes on a card of its colour, or on one with its symbol.
card-help-wild-fits = It goes on any card.
card-help-name-color = You name the colour.
card-help-challenge = It can be challenged.
card-help-rebound = Reverses; the next draws { $count } (with two players, you do).
card-help-nothing = It does nothing more.
card-help-reverse = Play changes direction.
card-help-others-draw = Everyone else draws { $count }.
card-help-target-draws = A player of your choice draws { $count }.
card-help-you-draw = You draw { $count }.
card-help-swap = You swap hands with someone.
card-help-rotate = Every hand passes to the next player.
card-help-shuffle = All hands are shuffled together.
card-help-discard-color = All your cards of its colour go with it.
card-help-next-draws = The next player draws { $count }.
card-help-next-draws-until-color = The next draws until your colour.
card-help-skip = The next player misses a turn.
card-help-skip-several = The next { $count } players miss a turn.
card-help-again = You go again.
card-help-roulette = The next player names a colour, and draws until it shows.
card-help-flip = Every card turns over.

## `help effects`. A list of effects follows each.

card-help-define = `define` gives a card up to { $most } effects, with `then` between them. They happen in that order.
card-help-define-last = A card may have one of these too, as its last:

## `box`: its size, the headings of four columns, and a kind of card that has just been changed.

card-help-box-size = The box has { $size } { $size ->
    [one] card
   *[other] cards
}.
card-help-kind = kind
card-help-copies = copies
card-help-points = points
card-help-effects = effects
card-help-changed = { $kind }: { $copies ->
    [0] no copies
    [one] { $copies } copy in each colour
   *[other] { $copies } copies in each colour
}, { $points } { $points ->
    [one] point
   *[other] points
}.
card-help-changed-wild = { $kind }: { $copies ->
    [0] no copies
    [one] { $copies } copy
   *[other] { $copies } copies
}, { $points } { $points ->
    [one] point
   *[other] points
}.

## What each command does. Moves.

verb-play = Play a card; the word `play` may be left out. A wild takes a colour. Add `uno` when one card will be left. With no card, plays the one just drawn. Under `multiples`, `and` joins cards of one number.
verb-draw = Draw a card, or take the penalty that you face.
verb-pass = Keep the card that you just drew, and end the turn.
verb-color = Name the colour for a wild that is turned up, or for a Roulette.
verb-uno = Call UNO just before your last card but one, or late, before you are caught.
verb-challenge = Catch a missed UNO call, or challenge a Wild Draw Four. If it was a bluff its player draws the cards; if not, you draw them and two more.
verb-catch = Catch a missed UNO call: the same as `challenge uno`.
verb-accept = Take the penalty that you face.
verb-wait = Let a chance to catch or jump in go by, so that the bots go on.
verb-leave = Give up your seat; the others play on.

## What each command does. Looking.

verb-hand = Show a hand.
verb-hands = Show everyone's cards and their points, once the round is over.
verb-state = Show the table.
verb-legal = List the moves that are open.
verb-hint = Suggest the best moves, from what you can see.
verb-review = Judge the last round that is over: your chance through it, the moves that cost most, and the luck.
verb-score = Show the scores.
verb-rules = Show the rules in force.
verb-box = Show each kind of card, with its copies, points and effects.
# log [N]
verb-log = Show this round's events, or the last N of the match.
verb-card = Show a card's action code and value.
verb-compare = Compare two cards by symbol, by colour and by both.
verb-help = Explain the game, a command, an option, a card, `cards` or `bots`.

## What each command does. In a room.

verb-who = Show who is here, and how the room is set.
verb-join-room = Stop watching, and take a seat.
verb-say = Chat with everyone in the room.
verb-options-room = List the house rules that the host can set.
verb-rename-room = Take another name.
verb-admit = Deal in someone who is waiting, without waiting for the next deal.
verb-host = Make someone else the host.
verb-lock = Let no one else take a seat.
verb-unlock = Let people take seats again.
verb-clock = Choose how long a turn may take, from the next turn on.
verb-pace-room = Choose how long the bots wait before each move.
verb-hints = Choose whether players may ask for a `hint`.
verb-json-room = Be answered in JSON from now on.
verb-quit-room = Hang up, and keep your seat.

## What each command does. Flow.

verb-new = Deal a match against bots: three seats and `medium` unless told.
verb-resume = Go on with the last game that was played at the prompt.
verb-rematch-room = Deal another match, which is for the host to do. During a round, the other players must then say it too.
verb-rematch = Deal another match to the same players, under the same rules.
verb-next = Deal the next round.
verb-timeout = Move for a player who is idle, as a room's clock would: draw and pass, or name a colour.
verb-abandon = End the match with no winner.
verb-auto = Let bots finish the match for everyone.
verb-undo = Take back the last command that changed the game, and the bots' replies.
# retry [N]
verb-retry-room = When you play alone against bots, take the match back to the Nth move that your `review` marked.
# retry [N]
verb-retry = Go back to the Nth move that the last `review` marked, and try another.
# forward [N]
verb-forward = Go on by N moves in a game that `uno replay` has opened.
# back [N]
verb-back = Go back by N moves in a game that `uno replay` has opened.
verb-goto = Go to a turn of a game that `uno replay` has opened.
verb-save = Write the game to a file. One that holds another game is left alone, unless you add `replace`.
verb-load = Replace the game with a saved one.
verb-quit = Stop.

## What each command does. Set-up.

verb-rules-choose = Choose classic, official, simple, party, no-mercy or flip.
verb-set = Change one option; `rules` lists them.
verb-define = Add a card of your own to the box: one wild, or one card in each colour. `help effects` lists what it can do.
verb-copies = Choose how many of a kind the box has, in each colour unless it is a wild. The kind may be another box's.
verb-points = Choose what a kind of card scores.
verb-seed = Choose the shuffle.
verb-players = Seat these humans, in this order.
verb-bot = Hand a seat to a bot; `help bots` lists them. In a room, a new name adds a seat.
verb-human = Hand a seat to a human.
verb-join = Seat one more human, even during a round, or bring back one who left. With `replacing`, the newcomer takes the seat of one who left, but not their score.
verb-rename = Give a player another name.
verb-kick = Make a player leave the match.
verb-dealer = Choose the first dealer, or draw cards for it.
verb-start = Deal to the players seated.
verb-reset = Clear the table.

## What each command does. Preferences.

verb-name = Choose the name under which `new` seats you.
verb-pace = Choose how long the prompt waits before each move of a bot. A key skips the wait.
verb-sort = Choose how the prompt lays out your hand.
verb-language = Choose the language that you read and type, or list those there are.
verb-stats = Show your record against each level of bot.
verb-remember = Keep the rules, the seats and your preferences for every later start, or write them to a file.

## What each command does. Scripts.

verb-golden = Write the game so far as a golden test, for `uno test`. With `position`, the test begins at this moment.
verb-position = Print the lines that set up this moment of the round, with every card.
verb-hand-arrange = Arrange a hand before `start`.
verb-score-arrange = Arrange a score before `start`.
verb-top = Arrange the first card before `start`.
verb-turn = Arrange whose turn it is, so that `start` takes a round up in the middle. The rest of a position is arranged in the same form, which `position` shows.
verb-deck = Look at or edit the draw pile. Position 0 is the top.
verb-bots = Hold the bots, so that their moves can be typed, or let them go on.
verb-view = Choose whose secrets replies show.
verb-expect-legal = Fail unless these are just the moves that are open to the speaker.
verb-expect = Fail unless the fact holds. `! (CODE) COMMAND` fails unless it is refused with that code.
verb-version = Begin a saved game.

## What each command does. Before entering a room.

verb-join-lobby = Take a seat in a friend's room.
verb-open = Make a room, with you as its host.
verb-watch = Look on without a seat.
verb-back-lobby = Take your seat again.
verb-options-lobby = List the rules that a room can have.
verb-json-lobby = Be answered in JSON from now on.
verb-help-lobby = Show this list.
verb-quit-lobby = Hang up.
