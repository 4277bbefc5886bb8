### The web page, which is often 320 px wide. "At most N" counts Latin letters; a Chinese character counts as two.
### Use only text, variables and selectors here: no terms, functions or references to other messages. `$name` is a player's name, and never the reader's "you".

## Used in several places.

page-language = Language
page-your-name = Your name
# A button; at most 10.
page-join = Join
page-cancel = Cancel
page-close = Close
page-rules = Rules
page-cards = { $count } { $count ->
    [one] card
   *[other] cards
}
# Points, abbreviated.
page-points-short = { $count } pts
# The seconds left on the clock, abbreviated.
page-seconds-short = { $count } s
page-percent = { $number }%
page-quoted = “{ $text }”
# Makes a sentence of a clause of a hint.
page-sentence = { $clause }.

## The first screen.

page-welcome = Let's play UNO
page-join-room = Join room { $code }
page-play-bots = Play against bots
page-open-room = Open a room for friends
page-enter-code = Or enter a room's code
# These two share a line; at most 16 each.
page-watch = Just watch
page-another-game = Another game
page-earlier-games = Earlier games
page-carry-on = Carry on as { $name }
page-room-code = Room { $code }
page-need-code = Type the room's code, or choose another way to play.
page-need-name = Type your name first.
# The name of someone who has typed none. One word, of letters only, that is not a command.
page-default-name = Player
# $set is a page-set-* and $level a page-level-*, which cannot be inflected: "Rules: X, bots: y" will do.
page-practice = { $set } rules, { $level } bots · Change
page-practice-title = Against bots
page-practice-bots = Bots
page-set-classic = Classic
page-set-official = Official
page-set-simple = Simple
page-set-party = Party
page-set-no-mercy = No mercy
page-set-flip = Flip
# The strengths of bots. The page adds a capital where they stand alone.
page-level-easy = easy
page-level-medium = medium
page-level-hard = hard
page-level-expert = expert

## The connection.

page-connecting = Connecting to the game…
page-unreachable = The server cannot be reached. Is it still running?
page-room-gone = That room has closed, or your seat in it is gone.
page-not-through = That has not gone through yet…
page-offline-sent = There is no connection just now. When it is back, look whether that went through.
page-offline-unsent = There is no connection just now. Try again once it is back.
page-stale = Someone was quicker. Look again.
# Each follows a sentence that says why the reader is out of the room. "It" is their seat, which another tab has taken.
page-after-kicked = You can start a game of your own here.
page-after-replaced = Carry on here to take it back.
page-after-room-closed = You can open a new one here.
page-after-gone = Ask the host for the link, or start a game here.

## The bar at the top.

# Two buttons; at most 7 each. Other messages refer to the first by its name.
page-show-room = Room
page-show-chat = Chat
page-sound = Sound and vibration
# "KQZM7P · Round 2 · watching". These and the next three are cut off after about 20.
page-round = Round { $round }
page-watching = watching
page-your-turn = Your turn!
page-their-turn = { $name }'s turn
page-bot-plays-for-you = A bot plays for you

## Passing notices.

page-now-host = You are the host now.
page-queued = { $name } is in the next deal. Under Room you can deal them in now.
page-rematch-asked = { $name } wants to start over. You can agree under Room.

## The room: its people.

page-players = Players
# Notes under a name, in a list with commas; about 16 in all.
page-note-you = you
page-note-host = host
page-note-acting-host = acting host
page-note-away = away
page-note-waiting = waiting
# $level is a page-level-*.
page-note-bot = { $level } bot
page-bot-kind = Kind of bot
# A button; at most 16.
page-add-bot = Add a bot
# What the host can do about a player.
page-admit = Deal in now
page-let-bot-play = Let a bot play
page-make-host = Make host
page-remove-bot = Remove
page-send-out = Send out
page-host-keeps-seat = { $name } is the host, and keeps their seat
page-ask-lock = Lock the room, so that { $name } cannot come back?
page-lock = Lock it
page-watching-locked = You are watching. The host has locked the room.
page-watching-full = You are watching. The room is full.
page-take-seat = Take a seat

## The room: the invitation and the settings.

page-invite = Invite friends
page-qr = QR code of the link
# The code follows, on a line of its own.
page-scan = Scan this, or enter the code
page-link = The room's link
# A button; at most 10.
page-copy = Copy
page-copied = The link is copied.
page-room = Room
# Settings. No word of a title may be longer than 12, nor a value longer than 16.
page-clock = Time for a turn
page-clock-off = Off
page-clock-seconds = { $count } seconds
page-clock-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
page-pace = Speed of bots
page-pace-slow = Slow
page-pace-normal = Normal
page-pace-fast = Fast
page-hints = Hints
page-hints-off = Off
page-hints-on = On
page-newcomers = Newcomers
page-newcomers-welcome = Welcome
page-newcomers-locked = Locked out
# $title is the name of a setting.
page-need-number = { $title }: type a whole number from { $least } to { $most }.
page-leave-room = Leave the room
page-ask-leave = Leave the room, and give up your seat?
page-leave = Leave
page-start-over = Start over
page-ask-start-over = End this match, and deal a new one?
page-agree-start-over = Agree to start over
page-others-must-agree = The others must agree to start over.
# A button of two lines; at most 12 a line.
page-start = Start the game
page-back-to-game = Back to the game
page-waiting-to-start = Waiting for { $name } to start…

## The room: the rules.

page-game = Game
# The length of the match, and its values; at most 16.
page-match = Match
page-match-points = To { $count } points
page-match-one-round = One round
page-house-rules = House rules
page-more-rules = More house rules
page-more-rules-changed = More house rules ({ $count } changed)
# $titles are the names of house rules, in quotation marks.
page-rules-dropped = These rules have their own setting for { $titles }.
page-box-dropped = Your changes to the cards are dropped.
page-how-to-play = How to play
page-how-to-win = Be the first with no cards. On your turn, tap a raised card or draw one.
# $call is the button page-call.
page-how-to-call = Tap { $call } before you get down to one card, or someone may catch you.

## The editor of cards. "The box" is the set of cards that is played with.

page-own-cards = Cards of your own
page-box-name = Name of the card
# In the empty field for the card's name; at most 12.
page-box-name-hint = Its name
page-box-colors = Its colours
page-box-each-color = In each colour
page-box-effect-1 = What it does
page-box-effect-2 = Second effect
page-box-effect-3 = Third effect
page-box-effect-4 = Fourth effect
# The field for the number N of an effect. $effect is one of the four above.
page-box-effect-number = { $effect }: N
page-box-and-then = And then…
page-box-put = Put it in the box
page-box-how-to-change = To change what a card of yours does, put it in again under the same name.
page-box-need-name = Give the card a name of letters.
page-box-added = “{ $card }” is in the box.
page-box-card = Card
# Joins a card's effects.
page-box-then = { $first }, then { $next }
page-box-no-effect = No effect
page-box-copies = Copies
page-box-copies-each = Copies in each colour
page-box-points = Points

## The table: buttons.

# These two are tiny; at most 7. "Catch!" catches a player who has not called UNO.
page-call = UNO!
page-catch = Catch!
# At most 10 each.
page-draw = Draw
page-draw-count = Draw { $count }
page-pass = Pass
page-challenge = Challenge
# At most 9.
page-hint = Hint
page-take-back = Take my seat back

## The table: the piles and the seats.

# Under the draw pile, with the number of its cards; a word of at most 6.
page-deck = Deck { $count }
# On a card that has just been drawn; at most 6.
page-new-card = NEW
# Tags on a seat; at most 11 each.
page-tag-place = place { $place }
page-tag-out = out
page-tag-bot-plays = bot plays
page-tag-away = away
page-tag-partner = partner
page-tag-bot = bot
page-tag-no-call = no call!
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [one] card
   *[other] cards
}, { $points } { $points ->
    [one] point
   *[other] points
}
# $facts is the message above. In UNO Flip, everyone sees the backs of a player's cards.
page-seat-backs = { $facts }. Their backs are these:

## The table: for screen readers.

page-table = The table
page-ring = The players
page-hand = Your hand
page-top-card = Top card
# The colour's name follows.
page-color-in-force = Colour:
# Each is read after its number: "5 cards", "+4 cards at stake".
page-after-count = { $count ->
    [one] card
   *[other] cards
}
page-after-stake = cards at stake
page-on-turn = on turn
page-clockwise = Play runs clockwise
page-anticlockwise = Play runs anticlockwise

## The table: bubbles over a player's seat, for a moment. At most 12, and for a player of any gender.

page-bubble-uno = UNO!
page-bubble-caught = Caught!
page-bubble-skipped = Skipped
page-bubble-jumped-in = Jump in!
page-bubble-knocked-out = Out!
page-bubble-timed-out = Too slow
page-bubble-swapped = Swap!
page-bubble-bluff = A bluff!
page-bubble-no-bluff = No bluff

## The table: questions and answers.

# $kind is "5", "+2" or a page-kind-*.
page-ask-more = Play another { $kind } with it?
page-one-more = Yes, one more
page-no-more = No, that's all
page-ask-color = Which colour?
page-ask-who-draws = Who draws?
page-ask-swap = Swap hands with whom?
page-no-one = No one
page-too-late = Too late for that card
page-cannot-draw = You cannot draw now.
page-cannot-play = Not that one.
page-wait-for-turn = Wait for your turn.
# $move is worded as a command ("play Red 5"), so a colon before it may serve best.
page-hint-equal = It is about as good to { $move }.
# The cards follow.
page-held-bluff = A bluff! { $name } held these:
page-held-no-bluff = No bluff. { $name } held these:

## Cards.

# The $kind of card-name (cards.ftl), for lists and screen readers: "Red skip", "Wild swap".
page-kind-skip = skip
page-kind-skip-all = skip-all
page-kind-reverse = reverse
page-kind-discard-all = discard-all
page-kind-flip = flip
page-kind-roulette = roulette
page-kind-swap = swap
page-kind-shuffle = shuffle
# How a screen reader says "+2" and "+color" there.
page-spoken-draw = draw { $count }
page-spoken-draw-color = draw colour
# One letter, in the corner of a Wild.
page-sign-wild = W
# Printed small on a card; at most 10.
page-caption-skip-all = SKIP ALL
page-caption-reverse = REVERSE
page-caption-discard-all = DROP ALL
page-caption-flip = FLIP
page-caption-roulette = ROULETTE
page-caption-swap = SWAP
page-caption-shuffle = SHUFFLE
page-caption-color = COLOUR

## The end of a round.

page-scores = Scores
page-no-one-wins-match = No one wins the match
page-no-one-wins-round = No one wins round { $round }
page-you-win-match = You win the match!
page-you-win-round = You win round { $round }!
page-team-wins-match = Your team wins the match!
page-team-wins-round = Your team wins round { $round }!
page-wins-match = { $name } wins the match
page-wins-round = { $name } wins round { $round }
page-last-at-table = You are the last one at the table
page-ending-last-in = Everyone else was out of the round.
page-ending-blocked = The round could not go on.
page-ending-others-left = The match is over because the others left.
page-ending-abandoned = The match ended when a player was sent out.
# When the match ends. $best is `low` if the lowest score wins.
page-goal-points = Playing to { $points } points{ $best ->
    [low] ; a low score is best.
   *[high] .
}
page-goal-rounds = Playing to { $rounds } rounds{ $best ->
    [low] ; a low score is best.
   *[high] .
}
page-goal-both = Playing to { $points } points or { $rounds } rounds{ $best ->
    [low] ; a low score is best.
   *[high] .
}
# The columns of the scores; at most 7 for the last two.
page-column-player = Player
page-column-round = Round
page-column-total = Total
# Notes beside a player's cards, for a player of any gender. "Went out" is for playing the last card, and "Left" for leaving the room.
page-place = Place { $place }
page-went-out = Went out
page-knocked-out = Knocked out
page-left = Left
page-out-of-match = Out of the match
page-waiting-for-seats = Waiting to be dealt in: { $names }
page-waiting-to-deal = Waiting for { $name } to deal…
page-next-round = Next round
page-go-to-room = Go to the room
# Three buttons in a row. The first two may take two lines, of at most 9; the last has at most 9.
page-play-again = Play again
page-other-rules = Other rules
page-review = Review

## The review of the reader's moves.

page-reviewing = Looking at your moves…
page-chance-round = Your chance to win the round
page-chance-match = Your chance to win the match
# Labels before pictures of cards: "On [the top card] with [the reader's hand]".
page-review-top = On
page-review-hand = with
page-retry = Try it again

## The log and chat.

page-side = Log and chat
page-log = Log
page-chat = Chat
page-chat-hint = Say something
page-chat-needs-seat = Take a seat to chat
page-command = Command
# `help` is a command.
page-command-hint = A command, or help
# Two buttons; at most 10 each.
page-say = Say
page-run = Run
# "Which colour? Red or Blue?"
page-question = { $question } { $answers }?
