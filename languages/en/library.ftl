### What the engine says by itself. It reads this file without Fluent, so in English each message is one line, with no choice of words.

## Lists: "Ann, Bob and Cy".

list-separator = ,{" "}
list-and = { $most } and { $last }
list-or = { $most } or { $last }

## Colours within a sentence.

color-red = red
color-yellow = yellow
color-blue = blue
color-green = green
color-pink = pink
color-teal = teal
color-orange = orange
color-purple = purple

## The full names of cards, as the box gives them.

symbol-draw-two = Draw Two
symbol-reverse = Reverse
symbol-skip = Skip
symbol-wild = Wild
symbol-wild-draw-four = Wild Draw Four
symbol-wild-swap-hands = Wild Swap Hands
symbol-wild-shuffle-hands = Wild Shuffle Hands
symbol-draw-one = Draw One
symbol-draw-four = Draw Four
symbol-draw-five = Draw Five
symbol-skip-everyone = Skip Everyone
symbol-discard-all = Discard All
symbol-flip = Flip
symbol-wild-draw-two = Wild Draw Two
symbol-wild-reverse-draw-four = Wild Reverse Draw Four
symbol-wild-draw-six = Wild Draw Six
symbol-wild-draw-ten = Wild Draw Ten
symbol-wild-color-roulette = Wild Color Roulette
symbol-wild-draw-color = Wild Draw Color
symbol-own = Own
symbol-wild-own = Wild Own


## Why the rules refuse a move. Errors are clauses, with no capital and no full stop. Words in backticks are typed as they are.

rule-round-over = the round is over
rule-match-over = the match is over
rule-not-playing = that player is not in the game
rule-not-your-turn = it is another player's turn
rule-color-first = the colour must be named first
rule-no-color-to-name = there is no colour to name
rule-card-not-held = the card is not held
rule-no-match = the card matches neither the colour nor the symbol
rule-only-drawn-card = after a draw only the drawn card can be played
rule-penalty-pending = the penalty must be answered first
rule-bluff = a Wild Draw Four cannot be played while holding the colour in force
rule-color-needed = a wild needs a colour
rule-target-needed = the card needs another player named
rule-bad-target = only another player in the round can be named
rule-no-swap = the card swaps no hands
rule-must-play = these rules oblige a play
rule-already-drawn = a turn has only one draw
rule-nothing-to-pass = only a card just drawn can be kept
rule-no-call = there is no UNO to call
rule-no-one-exposed = there is no one to catch
rule-may-not-catch = that player may not make the catch
rule-no-challenge = there is no Wild Draw Four to challenge
rule-nothing-to-wait-for = there is no chance to let go by
rule-out-of-round = that player is out of this round
rule-last-card = these rules do not let that card be the last
rule-nothing-to-follow = no other card can be played with that one
rule-more-to-play = another card of the same number must follow
rule-next-names-color = it is the next player who names the colour of that card
rule-no-colors = this box has no colours to name

## Options and their values.

# $allowed is rule-range, or a list such as "off, same or any".
rule-bad-value = `{ $option }` cannot be `{ $value }`; it takes { $allowed }
rule-unknown-option = there is no option `{ $option }`
rule-range = { $low } to { $high }

## Why a game cannot be dealt.

# $set is the name of a rule set, such as "official".
setup-players = { $set } rules seat { $fewest } to { $most } players, not { $seated }
setup-team-size = teams need 4, 6, 8 or 10 players, not { $seated }
setup-team-scoring = teams need `scoring winner`
setup-team-exits = teams cannot be played with `places` or `mercy`
setup-too-few-cards = the deal needs { $needed } cards, but the deck has { $available }
setup-no-first-card = no card that may open a round is among the { $left } left after the deal
setup-not-in-deck = the deck has no { $card } left
setup-empty-seat = seat { $seat } is arranged, but no one sits there
setup-round-in-play = the round is still being played
setup-needs-colors = { $card } needs colours, and no card in the box has one
setup-too-many-cards = a game holds at most { $most } cards
setup-no-such-position = there is no position { $index } in a deck of { $count }
setup-unknown-bot = there is no built-in bot `{ $name }`; the kinds are { $kinds }
setup-playouts = `expert:` takes a count of playouts from 0 to { $most }, not `{ $found }`

## Why a player cannot join a game in play.

setup-join-teams = no one can join a game of teams
setup-join-full = the table is full
setup-join-playing = that player is in the match already
setup-join-eliminated = that player has been eliminated
setup-join-too-few-cards = there are too few cards to deal another hand

## Why the box, which is the set of cards in a game, cannot be changed so. An effect is what a card does.

box-two-sided = a box of two-sided cards cannot be changed
box-fixed-game = the cards of the simple game cannot be changed
box-bad-name = the name of a card is one word of letters, which may have `-` inside
box-long-name = the name is too long: it can have { $most } letters, and all the names 512 bytes
box-too-many-kinds = a box has at most { $most } kinds of your own
box-too-many-effects = a card has at most { $most } effects
box-bad-count = the number in an effect is from 1 to { $most }
box-not-last = `{ $effect }` decides who moves next, so no effect can follow it
box-reserved = only a built-in card has the effect `{ $effect }`
box-unknown-kind = no one-sided box has `{ $kind }`
box-lacks-kind = this box has no `{ $kind }`
box-too-many-points = a card scores at most { $most } points
box-too-many-cards = a box holds at most { $most } cards

## Text that is no card. One of the others follows the first, after a semicolon.

library-not-a-card = `{ $found }` is not a card
library-only-in-standard = only the standard box has it, and `help cards` lists those of this game
library-only-in-no-mercy = only No Mercy has it, and `help cards` lists those of this game
library-only-in-flip = only Flip has it, and `help cards` lists those of this game
library-card-meant = did you mean `{ $card }`?
library-card-examples = write one as `red 5`, `blue skip`, `green +2` or `wild`

## Why a position that was written out cannot be played from. $field is the word before `=` in the line at fault.

position-one-side = so many players are out that no one has an opponent
position-out-with-cards = a player who is out of the round has been given a hand
position-no-answer = without a `suspect` or the option `stacking`, a penalty is drawn at once and is never `pending`
position-needs-side = `{ $field }` needs a box of two-sided cards
position-needs-color = `{ $field }` needs a colour of the side in play, and a wild on top or a card of that colour
position-needs-after-naming = `{ $field }` needs a wild on top that has no colour yet
position-needs-drawn = `{ $field }` needs a card in the hand of the player on turn that the rules let them play now, and no `pending` or `phase`
position-needs-pending = `{ $field }` needs a draw card on top or `stacked`, a colour in force, and no `drawn` or `phase`
position-needs-stacked = `{ $field }` needs `pending`, and a face of the side in play
position-needs-covered = `{ $field }` needs a `suspect`, and a colour of the side in play
position-needs-more = `{ $field }` needs the option `multiples` for `more`, and another card of the top card's number in the hand on turn
position-needs-phase = `{ $field }` needs a position with no `drawn` or `pending`
position-needs-aside = `{ $field }` needs the option `mercy`
position-needs-value = `{ $field }` needs another value
position-needs-turn = `{ $field }` needs a player who is still in a round in play
position-needs-waited = `{ $field }` needs players who are still in a round in play, each named once
position-needs-exposed = `{ $field }` needs a player with one card in a round in play, and rules that let them be caught
position-needs-called = `{ $field }` needs the player on turn
position-needs-suspect = `{ $field }` needs `pending`, a card on top that the rules let be challenged, and a player who is not on turn
position-needs-guilty = `{ $field }` needs the `suspect`, or `none`
position-needs-places = `{ $field }` needs the option `places`, and players who are out in no other way, each named once
position-needs-knocked-out = `{ $field }` needs the option `mercy`, and players who are out in no other way, each named once
position-needs-returning = `{ $field }` needs players who have `left`, each named once, and no teams
position-needs-eliminated = `{ $field }` needs `set scoring elimination`, and players who have not `left`, each named once
position-needs-champion = `{ $field }` needs `phase = match-over`
position-needs-named-once = `{ $field }` needs each player named once
