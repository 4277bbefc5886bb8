### Rooms on a network: getting in, what happens in one, and `uno join` and `uno host`.
### No one in a room is called You, so $player is always a name here. The "host" is the player who runs the room.
### A message in lower case with no full stop is part of a refusal. Its `-fix` follows it after a semicolon. Its `-advice` is for
### someone who taps and does not type: the page makes it a sentence of its own, and it serves as the fix where there is none.

## Before a room.

lobby-unknown-room = no room has the code { $code }
lobby-unknown-room-advice = check it with the host
lobby-bad-token = no seat has that token: it was mistyped or given up, or its room has closed
lobby-too-many-guesses = too many wrong codes from this address; wait a minute
lobby-server-full = this server is full, with { $count } { $count ->
    [one] room
   *[other] rooms
}
lobby-server-full-fix = you can still `join`
lobby-server-full-advice = join a room, or try later
lobby-too-many-rooms = this address has opened too many rooms
lobby-too-many-rooms-fix = one closes when all `leave` it
lobby-too-many-rooms-advice = go back to one, or leave it so that it closes
# Here and below, $error is what the operating system said.
lobby-no-random-numbers = the server has no random numbers: { $error }
lobby-cannot-save = the server cannot save a new room ({ $error })

## Coming in.

room-welcome =
    You are { $player }, in room { $code }. Friends type `join { $code } NAME`.
    If you are cut off, connect again and type `back { $token }`.
room-welcome-watcher = You are watching room { $code }. `join NAME` takes a seat.
room-locked = the host has locked the room
room-locked-advice = ask them to unlock it, or just watch
room-full = the room is full, with { $count } players
room-full-advice = ask the host to remove someone, or just watch
# The fix for a room that is locked or full.
room-can-watch = you can `watch { $code }`
room-too-many-watchers = a room has at most { $count } watchers
room-too-many-watchers-advice = try later
room-joined-already = you have joined already
room-joined-already-fix = `rename NAME` changes your name
# It is the English name "You" that is refused, so leave that word as it is.
room-called-you = no one in a room can be called You
room-called-you-advice = give your name
room-cannot-read = the server cannot read this room's journal

## Lines that a server refuses.

room-refused = Refused: { $error }
# $label is a short question, such as "Which colour?", and $answers is "red, yellow, green or blue".
room-question = { $label } { $answers }?
room-not-utf8 = that line is not UTF-8 text
room-several-lines = send one line in each message
room-bad-json = bad JSON: { $error }
room-bad-json-fix = send { $example }
room-too-fast = too fast; this server takes { $count } { $count ->
    [one] line
   *[other] lines
} a second
room-too-much-chat = too much chat; wait a second
# A push is one numbered update from the server.
room-stale = the game has moved on since push { $number }
room-stale-advice = look again
room-move-limit = a match in a room has at most { $count } moves
room-move-limit-fix = `rematch` deals another
room-move-limit-advice = start a new match
room-unwritable = that cannot be written in the journal
room-cannot-save = the server cannot save the game ({ $error }), so nothing was done
room-cannot-save-advice = try again in a moment

## Refusals about seats.

room-has-a-seat = { $player } has a seat already
room-has-left = { $player } has left already
room-is-a-bot = { $player } is a bot
room-is-here = { $player } is here to play
room-is-here-fix = a new name adds a bot
room-briefly-away = { $player } has been away for less than a minute
room-briefly-away-advice = give them time to come back
room-heir-away = { $player } is away
room-heir-away-advice = choose someone who is here
room-stays-host = you only stand in for { $player }, who stays the host
room-cannot-kick-host = you only stand in for { $player }, who cannot be sent out
room-cannot-kick-host-advice = a bot can play for them
room-too-many-playouts = in a room, `expert` takes at most { $count } playouts

## Refusals about hints, reviews and trying a move again.

room-no-hints = hints are off in this room
room-no-hints-fix = the host can allow them with `hints on`
room-study-dropped = a hint or a review is dropped when you hang up
room-study-dropped-fix = stay connected for its answer
room-retry-not-alone = a move can be tried again only when you play alone against bots
room-retry-unreviewed = only a move of the round that has just been reviewed can be tried again
room-retry-unreviewed-fix = `review` it once it is over
room-retry-unmarked = the review marked { $count } { $count ->
    [one] move
   *[other] moves
}
room-retry-other-players = the players have changed since that move

## What happens in a room.

room-away = { $player } is away.
room-returned = { $player } is back.
room-queued = { $player } arrives, and waits to be dealt in.
# $other is the old name.
room-renamed = { $other } is now { $player }.
room-rematch-asked = { $player } asks for a rematch. It begins once all who are playing have asked.
room-deal-opened = Anyone may now deal the next round.
room-kicked = The host sends { $player } out of the room.
room-left = { $player } leaves the room.
room-host-changed = { $player } is now the host.
room-lock-on = The room is locked: no one else can take a seat.
room-lock-off = The room is open to newcomers.
room-clock-set = A turn may take { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}.
room-clock-off = The clock is off.
room-pace-set = The bots wait { $ms } ms before each move.
room-hints-on = Hints are on.
room-hints-off = Hints are off.
room-clock-warning = { $player } has { $seconds } { $seconds ->
    [one] second
   *[other] seconds
} left.
room-timed-out = { $player } is out of time.
room-retried = Back to turn { $turn }, for another try.
room-reseated = The table is cleared for a new match.
# $kind is a code, such as "timeout". "random" is the name of a bot.

## Under the table: what is waited for.

room-played-by-a-bot = A bot is playing for you. Press Enter to take your seat back.
room-waiting-list = Waiting to be dealt in: { $names }.
room-you-start = `start` deals, `bot Ada easy` adds a bot, and `help` tells the rest.
room-host-starts = Waiting for { $player } to deal. `say hello` chats, and `help` explains.
room-enter-deals = Enter deals the next round.
room-next-deals = `next` deals the next round.
room-host-deals = Waiting for { $player } to deal the next round.
room-you-rematch = `rematch` deals another match, and `rules SET` changes the game.
room-host-rematches = The match is over; { $player } can deal another.

## Who is in the room.

room-heading = Room { $code }:
room-heading-locked = Room { $code }, locked:
# The notes are listed in brackets after a name: "Ann (you, host and away)". $kind is a kind of bot, such as "easy".
room-note-you = you
room-note-host = host
room-note-away = away
room-note-waiting = waiting
room-note-left = left
room-note-bot = { $kind } bot
room-note-stand-in = played by the { $kind } bot
room-settings = Clock { $seconds } s, pace { $ms } ms, hints { $hints ->
    [yes] on
   *[no] off
}.
room-settings-no-clock = Clock off, pace { $ms } ms, hints { $hints ->
    [yes] on
   *[no] off
}.
room-watchers = { $count } { $count ->
    [one] watcher
   *[other] watchers
} looking on.

## Why the server hangs up.

room-farewell-quit = Goodbye.
room-farewell-left = You have left the room.
room-farewell-kicked = The host has sent you out of the room.
room-farewell-replaced = Your seat is now played from another screen.
room-farewell-closed = The room has closed.
room-farewell-stopping = The server is stopping.
room-farewell-too-late = You did not enter a room in time; connect again.
room-farewell-too-many = This address has too many connections; close one first.
room-farewell-too-fast = That was too many pings; connect again.
room-farewell-wrong-codes = That was too many wrong codes; ask the host for the right one, and connect again.
room-farewell-not-http = This port takes lines of UNO; the page is on the other one.

## `uno join`, and the prompt of `uno host`.

join-welcome = You are { $player }, in room { $code }.
# $answers is "red, yellow, green or blue".
join-question = { $answers }?
join-not-sent = Not sent: the connection is not back yet. `quit` stops trying.
# $cause is one of the next four, or what the operating system said.
join-lost = The connection is lost: { $cause }.
join-no-answer = the server does not answer
join-hung-up = the server hung up
join-strange-server = it does not speak as a server of UNO rooms does, but says `{ $text }`
join-not-back = the server has not come back
join-may-be-lost = `{ $line }` may not have arrived.
join-trying-again = Trying to get back in...
join-connected-again = Connected again.
join-cannot-play = cannot play at { $server }: { $cause }
# $cause is room-locked or room-full.
join-can-watch = { $cause }; `--watch` in place of a name looks on
join-needs-a-name = add your name to the end of the command
join-host-chooses = the host chooses the seed, the rules and the bots
join-no-json = this is a prompt; for JSON, connect to a room's port and send `json`
join-no-network = cannot start the network: { $error }
join-seat-kept = Your seat is kept: the same command takes it again.
join-seat-not-kept = Your seat cannot be kept for after `quit`: { $error }.
join-no-home = there is no home folder
join-seat-damaged = { $path } is damaged, or from a later release; it is left alone.

## `uno host`.

host-open-here = Room { $code } is open on this machine only. To get in:
host-open = Room { $code } is open, and the local network can reach it. To get in:
# Two ways in, to be copied. Only NAME and "and then" are to be translated.
host-by-uno = uno join { $server }/{ $code } NAME
host-by-nc = nc { $address } { $port }    and then    join { $code } NAME
host-other-addresses = If that address fails, this machine is also { $addresses }.
# It follows one of the room-farewell sentences.
host-stays-open = The room stays open until you press Ctrl-C.
host-room-kept = The room is kept: `{ $command }` opens it again.
host-room-not-kept = This room cannot be kept for `--resume`: { $error }.
host-no-folder = cannot make a folder for the room: { $error }
host-unusable-folder = cannot keep rooms in { $path }: { $error }
host-nothing-to-resume = there is no room to bring back; `uno host` opens a new one
