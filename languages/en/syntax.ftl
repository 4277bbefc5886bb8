### Lines that cannot be read. Each is a clause with no capital and no full stop, and a `-fix` follows its cause after a semicolon.

## Commands and options.

syntax-unreadable = this cannot be read
syntax-unknown-command = there is no command `{ $word }`
syntax-unknown-command-fix = `help` lists them
syntax-unknown-command-room-fix = `say TEXT` chats, and `help` explains the game
syntax-unknown-command-lobby-fix = first `join CODE NAME`, or `open NAME` for a room of your own
syntax-unknown-option-fix = `rules` lists them
syntax-out-of-range = `{ $found }` is out of range
syntax-out-of-range-fix = use { $low } to { $high }

## Cards. A box is the set of cards in a game. In Flip a card has two faces, and $side, `light` or `dark`, is the one in play.

syntax-unknown-kind = `{ $text }` is no kind of card
syntax-unknown-kind-fix = write one with no colour, as `7`, `skip` or `wild +4`, or `define` it first
syntax-not-in-box = { $edition ->
    [standard] the standard box has no `{ $card }`
    [no-mercy] No Mercy has no `{ $card }`
    [flip] Flip has no `{ $card }`
   *[changed] this box has no `{ $card }`
}
syntax-not-in-box-fix = `help cards` lists what it has
syntax-not-in-box-wilds-fix = its wilds are { $cards }
# "It" is the box, and $cards are those that have the first of the two faces.
syntax-not-in-box-pairs-fix = it has { $cards }
syntax-wrong-side = { $side ->
    [dark] the dark side is in play
   *[light] the light side is in play
}
syntax-wrong-side-face-fix = { $side ->
    [dark] write a card by its dark face, or in full as `red 5/teal 5`
   *[light] write a card by its light face, or in full as `red 5/teal 5`
}
# "Name" is a verb: choose one of $colors.
syntax-wrong-side-color-fix = name { $colors }
syntax-second-face = only one face is written here
syntax-second-face-fix = leave the other out
# A back is the face of a card that is not in play.
syntax-color-on-back = a back has no colour named
syntax-color-on-back-fix = leave the colour out
syntax-color-on-wild = a wild has no colour here
syntax-color-on-wild-fix = leave the colour out, or put a comma between two cards
syntax-missing-comma = a comma is missing between two cards
syntax-missing-comma-fix = write them as `red 5, blue 2`
syntax-card-after-draw = nothing follows `draw`, which takes any penalty
syntax-card-after-draw-fix = `{ $command }` plays that card

## Names and chat.

syntax-blank-name = a name cannot be blank
syntax-control-in-name = a name cannot hold control characters
syntax-long-name = a name can have at most { $most } characters
syntax-long-chat = a line of chat can have at most { $most } characters
syntax-unclosed-quote = this quote is never closed
syntax-unclosed-quote-fix = add `"` after the name
syntax-bad-escape = the only escapes in quotes are `\"` and `\\`
syntax-second-speaker = a command speaks for one player only
syntax-second-speaker-fix = drop the second name
syntax-speaker-in-room = in a room you speak for yourself alone
syntax-speaker-in-room-fix = leave out the name

## Lines from a host, which is a program that relays a chat.

syntax-bad-json = bad JSON: { $cause }
syntax-bad-envelope = this JSON lacks `as` or `command`
syntax-envelope-fix = a host sends { $example }

## Bytes that are not text.

syntax-control = there is a control character here (U+{ $code }), as colour codes and binary files have
syntax-control-fix = remove it
syntax-long-line = this line is longer than { $most } bytes
syntax-not-utf8 = byte 0x{ $byte } is not UTF-8: this may be Windows-1252 or another encoding
syntax-nul = this line has a NUL, as UTF-32 does, and UTF-16 without a byte-order mark
syntax-not-utf16 = this line is not valid UTF-16
syntax-encoding-fix = save the file as UTF-8

## What should have come next in a line.

syntax-expected-command = expected a command
syntax-expected-move = expected a move
syntax-expected-end = expected the end of the command
syntax-expected-card = expected a card, such as `red 5`
syntax-expected-second-card = expected a comma and a second card
syntax-expected-kind = expected a kind of card, such as `skip`
syntax-expected-new-kind = expected a name for the card
syntax-expected-effect = expected an effect, such as `others draw 2`
syntax-expected-number = expected a whole number
syntax-expected-name = expected a player's name
syntax-expected-file-name = expected a file name
syntax-expected-bot-kind = expected a kind of bot
syntax-expected-option = expected an option
syntax-expected-equals = expected `=`
syntax-expected-topic = expected a topic
syntax-expected-room-code = expected the room's code
syntax-expected-token = expected your token
syntax-expected-chat = expected something to say
# $choices is a list such as "on or off", or a range such as "1 to 20".
syntax-expected-choice = expected { $choices }
# $expected is one of the whole clauses above, and $found is what was typed in that place.
syntax-found-instead = { $expected }, not `{ $found }`
syntax-expected-effect-fix = `help effects` lists them
# $usage is the form of a command, such as "catch [NAME]".
syntax-usage-fix = write `{ $usage }`
