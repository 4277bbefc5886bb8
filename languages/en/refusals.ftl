### Why a command was refused.
### A refusal is a cause and perhaps a fix. Each is a clause with no capital and no full stop. An id that ends in -fix is a fix,
### which follows the cause after a semicolon. One that ends in -advice is a fix that names no command, and may stand as a sentence on the page.

## Putting a refusal together.

error-with-fix = { $cause }; { $fix }
# On the page. $cause and $advice have been given a capital.
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
# A fix. $near is the word that was probably meant.
error-did-you-mean = did you mean `{ $near }`?

## Moves that the rules refuse. $card and $top are cards, and $players is a list: "Ann, Bob or Cy".

refusal-example-fix = say, for example, `{ $command }`
# Another round.
refusal-round-over-fix = `next` deals another
# Another match.
refusal-match-over-fix = `rematch` deals another
refusal-out-of-match = { $player-who ->
    [you] { $player } are out of the match
   *[other] { $player } is out of the match
}
refusal-out-of-round = { $player-who ->
    [you] { $player } are out of this round, and back for the next
   *[other] { $player } is out of this round, and back for the next
}
# To go out is to play one's last card.
refusal-last-card = no one may go out on { $card }
# Of playing several cards in one turn, as in `red 5 and blue 5`.
refusal-nothing-to-follow = nothing can follow { $card }
refusal-nothing-to-follow-fix = `and` is for a plain number, played in turn and not just drawn, while another is held
refusal-may-not-challenge = only the next player, { $player }, may challenge
# Both a cause and a fix.
refusal-whose-turn = { $player-who ->
    [you] it is your turn
   *[other] it is { $player }'s turn
}
# "It" is the turn.
refusal-wait-fix = wait for it to come round
refusal-wild-jump-in-fix = a wild never jumps in
refusal-late-jump-in-fix = it is too late to jump in on this card
refusal-unlike-jump-in-fix = only a card identical to the top card jumps in
refusal-next-names-color = the next player names the colour for { $card }
# "It" is the colour.
refusal-no-color-fix = leave it out
refusal-no-color-to-name-fix = to play a card, write it as `{ $command }`, with any wild's colour after it
refusal-card-not-held = { $player-who ->
    [you] { $card } is not in your hand
   *[other] { $card } is not in { $player }'s hand
}
refusal-no-match = { $card } does not match { $top }
refusal-answer-first = { $top } must be answered first
# The cards of a penalty that is yet to be drawn.
refusal-at-stake = { $count ->
    [one] a card is at stake
   *[other] { $count } cards are at stake
}
# $wild is a kind of card: "Wild Draw Four".
refusal-bluff = a { $wild } cannot be played while holding the colour in force
refusal-nothing-to-pass = you can pass only after a draw
# $cause says that a wild needs a colour, and $colors is "red, yellow, blue or green".
refusal-color-needed = { $cause }: { $colors }
# The card was played without naming one of these players.
refusal-aim-needed = { $card } is aimed at { $players }
refusal-swap-needed = { $card } swaps hands with { $players }
refusal-bad-target-fix = choose { $players }
refusal-no-swap = { $card } swaps no hands here
refusal-no-swap-fix = leave the name out
# "It" is UNO.
refusal-no-call-fix = call it with the play that leaves one card, as in `r5 uno`
refusal-no-one-exposed-fix = no UNO call is owed
refusal-no-challenge = there is nothing to challenge
refusal-no-challenge-fix = that needs a missed UNO call
refusal-no-challenge-wild-fix = that needs a { $wild } or a missed UNO call
refusal-nothing-to-wait-for = there is no catch or jump-in to let go by
# To catch is to point out a missed UNO call.
refusal-may-not-catch = only the next player, { $player }, may make this catch
refusal-self-catch = you cannot catch yourself, but you can call `uno`
refusal-self-catch-fix = another says `{ $name }: catch`

## The moves that are open: "you can play Red 5, Blue 2, draw or pass". $options is a list of the items that follow.

refusal-options-fix = you can { $options }
refusal-option-play = play { $cards }
refusal-option-draw = draw
# The cards at stake.
refusal-option-draw-penalty = draw them
refusal-option-draw-to-color = draw until the colour shows
refusal-option-pass = pass
refusal-option-challenge = challenge

## Commands that cannot be given here, or by this person. A $name in backticks is a player's, as it is typed.

objection-not-started = nothing has been dealt
objection-not-started-fix = try `new`, or `players` and `start`
objection-not-started-room-fix = the host deals with `start`
objection-lacks-colon = a colon must follow the name
objection-lacks-colon-fix = write `{ $name }: { $command }`
objection-not-seated = you have not been dealt in yet
objection-not-seated-advice = wait for the next deal
objection-not-in-a-room = no one can give `{ $command }` in a room
objection-not-in-a-room-fix = `help commands` lists what can be done
objection-other-form-fix = write `{ $command }`
objection-prompt-only = this command works only when typed at the prompt
objection-unknown-topic = there is no help on `{ $topic }`
objection-unknown-topic-fix = `help commands` lists the commands
objection-bots-seat = a bot is playing for { $player }, so no one else may speak for that seat
objection-anothers-hand = { $player } may not see another player's hand
objection-anothers-hand-watcher = a watcher may not see another player's hand
objection-hidden-hand = this view hides that hand
objection-hidden-hand-fix = `{ $name }: hint` asks as its owner
objection-watcher = a watcher may only look
objection-watcher-fix = `join NAME` takes a seat
objection-watcher-advice = take a seat first
objection-host-only = only the host, { $player }, can do that
# Ask the host.
objection-host-only-advice = ask them
# To move is to make a move in the game.
objection-table-only = { $player } may only move and look
objection-table-only-watcher = a watcher may only move and look
# It belongs to whoever runs the table.
objection-table-only-fix = this command is the table's

## Commands that are unclear, or come at the wrong time.

# $commands is a list with "or".
objection-several-moves = that could mean { $commands }
objection-several-moves-fix = say which
objection-no-such-card = no card like that can be played now
objection-cannot-jump-in = jumping in takes a card identical to the top card, out of turn
objection-no-jumping-in = these rules have no jumping in
objection-who-jumps-in = say who jumps in, as in `Ann: jump in`
objection-nothing-to-hint = there is no move to make just now, so there is no hint
objection-no-round-over = a round can be reviewed once it is over
objection-whose-review = whose round? say `review NAME`
objection-not-dealt-in = { $player } had no hand in round { $round }
# Could call UNO.
objection-two-callers = two players could call
objection-two-callers-fix = say `{ $late }: uno` or `{ $early }: uno`
objection-who-leaves = no one is on turn
objection-who-leaves-fix = say who leaves, as in `Ann: leave`
objection-whose-hand = say whose hand, as in `hand Ann`
objection-already-started-room = the cards have been dealt, and the set-up is fixed until the match is over
objection-already-started-room-fix = `next` deals a round, and `rematch` a new match
objection-already-started = the cards have been dealt, and this is a set-up command
objection-already-started-fix = `reset` clears the table for it
objection-hands-hidden = the hands are shown once the round is over
objection-hands-hidden-fix = `hand` shows your own
objection-no-multiples = these rules play one card a turn
objection-no-multiples-fix = `set multiples on` allows more
objection-two-challenges = two challenges are open
objection-two-challenges-fix = say `challenge uno` or `challenge four`
objection-nothing-drawn = no card has just been drawn
objection-nothing-drawn-fix = name the card, as in `play red 5`
objection-not-exposed = no UNO call is owed by { $player }
objection-no-penalty = there is no penalty to accept
objection-no-penalty-fix = `draw` takes a card
objection-nothing-to-undo = there is nothing to undo
objection-too-few-to-undo = { $count ->
    [one] only { $count } command can be undone
   *[other] only { $count } commands can be undone
}
objection-expectation-failed = expected `{ $expected }`, but the game has `{ $actual }`

## Players, names and bots.

objection-still-playing = the seat of { $player } is still in play
objection-still-playing-fix = `kick` frees it, and `human` takes over a bot's
objection-has-left = { $player } has left the match
objection-has-left-fix = `join { $name }` deals them in again
objection-too-many-players = a table seats at most { $most } players, not { $asked }
objection-duplicate-name = { $player } is seated already
objection-duplicate-name-fix = names must differ by more than letter case
objection-look-alike = this name looks like that of { $player }
objection-look-alike-advice = choose one that can be told apart
objection-invisible-name = a name must have something to see
objection-unknown-player = no one here is called { $name }
objection-no-players-fix = `players` seats people
objection-near-player-fix = did you mean { $name }?
objection-unknown-player-fix = the players are { $players }
objection-unknown-level = `{ $word }` is no rule set and no kind of bot
# $words is a list with "or" of what may follow the command.
objection-unknown-level-fix = `new` takes { $words }
objection-unknown-bot = there is no bot `{ $word }`
# $cause says that there is no such bot, and lists those there are.
objection-unknown-bot-listed = { $cause }, and `--bot NAME=COMMAND` adds one

## Arranging the deck, and the box: the cards that a game is played with.

# A position is a game in progress, written as commands.
objection-long-position = a line of this position would be longer than { $most } bytes
# The cards that the player has invented.
objection-long-position-fix = give your own cards shorter names
objection-word-taken = `{ $word }` means something else in a command, so no card can be called that
objection-word-taken-advice = choose another name
objection-would-unseat = this would unseat { $player }, who has a hand, a score or the deal arranged
objection-would-unseat-fix = `reset` first
objection-would-rebuild-deck = this would rebuild the deck, which has been edited or dealt from
# "It" is this command.
objection-would-rebuild-deck-fix = give it first, or `reset`
objection-no-position = the deck has no position { $index }
objection-no-position-fix = use 0 to { $last }
objection-empty-deck-fix = the deck is empty
objection-fixed-box-advice = choose other rules first
# "It" is one of the effects of an invented card.
objection-effect-not-last-advice = put it last, and have only one such
objection-effect-reserved-fix = `help effects` lists the others
objection-unknown-kind-fix = `define` makes a card that does the same
objection-not-in-box-fix = `box` lists its kinds, and `copies` adds another box's
# Some cards, out of the box.
objection-too-many-cards-advice = take some out first

## No one can be seated.

seating-name-taken = someone here has that name
seating-name-taken-advice = choose another
seating-playing-fix = choose another name
seating-take-over-fix = `human` takes over a bot's seat
# Another match.
seating-join-rematch-fix = `rematch` deals another, which can be joined
seating-eliminated-fix = `rematch` brings everyone back
seating-full-advice = the host can remove someone
seating-next-deal-advice = wait for the next deal
seating-next-match-advice = wait for the next match

## The cards cannot be dealt.

# Some players.
seating-no-players-fix = seat some with `players Ann Bob Cy`, or try `new`
seating-one-player-fix = `join NAME` seats another
seating-classic-players-fix = say `rules official` first, which seats 2 to 10
seating-many-players-fix = `kick NAME` frees a seat
seating-team-size-fix = `join NAME` seats another, or say `set teams off`
seating-team-exits-fix = say `set teams off`, or `set places off` and `set mercy 0`
seating-team-scoring-fix = say `set scoring winner` or `set teams off`
seating-small-box-fix = `copies 5 = 2` adds number cards, and `set hand-size N` deals fewer
# Fewer cards, and more cards.
seating-small-deck-fix = `set hand-size N` deals fewer, and `deck add` makes more
seating-position-fix = give that line again, or `undo` it
# Another such card.
seating-not-in-deck-fix = `deck add` makes another
# "It" is the round.
seating-round-in-play-fix = `next` deals once it has ended
# Another match.
seating-match-over-fix = `rematch` deals another
seating-rule-fix = `rules` lists the options
seating-too-many-cards-fix = `deck remove` makes room
seating-needs-colors = a card in the box needs colours, and no card has one
# Adds some coloured cards.
seating-needs-colors-fix = `copies KIND = N` adds some, or takes that card out
seating-needs-colors-advice = add coloured cards, or take that card out

## The same in a room, for its host.

seating-room-few-players-fix = wait for friends, or add a bot with `bot Ada easy`
seating-room-few-players-advice = invite a friend, or add a bot
seating-room-many-players-fix = `kick` someone, or choose other `rules`
seating-room-many-players-advice = remove someone, or choose other rules
seating-room-team-size-fix = add a bot with `bot Ada easy`, or say `set teams off`
seating-room-team-size-advice = add a bot, or play without teams
seating-room-team-rules = teams need the usual scoring, with no places and no knock-outs
seating-room-team-rules-fix = say `set teams off`
seating-room-team-rules-advice = play without teams
seating-room-few-cards-fix = `set hand-size N` deals fewer cards
seating-room-few-cards-advice = deal fewer cards, or put more in the box
