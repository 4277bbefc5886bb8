### The prompt in a terminal. $path is a file or a folder, $error is why something failed, and $players is a list: "Ann and Bob".

## The greeting.

prompt-welcome = Welcome to UNO!
# $rules is the name of a rule set, and $changes is a list of options as they are typed.
prompt-rules = Rules: { $rules }.
prompt-rules-changed = Rules: { $rules }, with { $changes }.
prompt-how-to-begin = `new` deals you in against bots, and `help` explains the game.
prompt-how-to-start = `start` deals to { $players }, and `help` explains the game.
# The name is the English word "and".
prompt-player-called-and = One player is called "and": in a file, write `players Ann Bob Cy`.
prompt-unfinished = You have an unfinished game: `resume` goes on with it.
prompt-unfinished-round = You have an unfinished game ({ $players }, round { $round }): `resume` goes on with it.
prompt-without-init = Starting without your init.uno: { $error }

## Labels, after which the player types. Keep them short.

prompt-label-fetch = { $player }, press Enter
prompt-label-anyone = anyone
prompt-label-unseat = Unseat them? (yes/no)

## During play.

# $question is a whole question without its marks: "Which colour".
prompt-question = { $question }?
prompt-would-unseat = { $players } are at the table, and `new` seats one player against bots.
prompt-seats-kept-rematch = They keep their seats; `rematch` deals them a new match.
prompt-seats-kept-start = They keep their seats; `start` deals to them.
prompt-say-uno = One card left... Quick, say `uno`!
prompt-pass-keyboard = Pass the keyboard to { $player }.
prompt-chance = Catch or jump in now, or press Enter.
prompt-hands-hidden = Press Enter alone first. While the hands are hidden, only `uno`, `catch`, `jump in`, `undo`, `save`, `score`, `help` and `quit` work.
# $event is a sentence on what happened while the player was away from the keyboard.
prompt-earlier = Earlier: { $event }

## Autosaves.

prompt-resumed = Your game is back.
# $flags is empty, or begins with a space.
prompt-game-kept = Your game is kept: `uno --resume{ $flags }` goes on with it.
prompt-nothing-to-resume = there is no game to resume; `new` deals one at the prompt
prompt-autosave-damaged = The autosave { $path } is damaged, and is left as it is.
prompt-autosave-unloadable = An autosave cannot be loaded, and is left as it is: { $error }
# In these two, $advice is one of the two sentences that follow.
prompt-autosave-failed = The game cannot be autosaved: { $error }. { $advice }
prompt-autosave-failed-in = The game cannot be autosaved in { $path }: { $error }. { $advice }
prompt-autosave-stays = The last autosave stays.
prompt-autosave-elsewhere = `save FILE` keeps it elsewhere.
# By itself, or as an $error.
prompt-no-home = there is no home folder

## The terminal, and the history of typed lines.

prompt-terminal-unusable = cannot use the terminal: { $error }
prompt-not-utf8 = That was not UTF-8; check the terminal's encoding.
# $aside is the file's new name.
prompt-history-moved = The history in { $path } is damaged; it is now { $aside }.
prompt-history-damaged = The history in { $path } is damaged; none will be kept.
prompt-history-not-kept = The history cannot be kept in { $path }: { $error }.

## Stepping through a game, and trying a move again.

replay-nothing-dealt = no cards are dealt in { $path }, so there is nothing to replay
replay-how-to-step = Enter or `forward` makes the next move, `back` takes it back, and `goto TURN` jumps.
replay-how-to-view = `view NAME` shows one player's cards alone. Type a move to play on from there.
replay-heading = Move { $place } of { $last }: round { $round }, turn { $turn }.
replay-at-end = This is the end of the game.
replay-at-start = This is the first deal.
replay-no-such-turn = Round { $round } goes only as far as turn { $turn }.
replay-no-such-round = The game has rounds { $first } to { $last }.
replay-not-open = `uno replay FILE` opens a game to step through; `undo` takes back a move here.
replay-offer-retry = `retry 1` lets you try that move again.
replay-review-first = `review` first marks the moves that are worth another try.
replay-marked = { $count ->
    [one] The review marked { $count } move.
   *[other] The review marked { $count } moves.
}
replay-impossible = That game cannot be replayed.
replay-retry-heading = Round { $round }, turn { $turn }, once more. `undo` returns to the game as it was.

## `stats`: a table of each person's wins, with a row for each level of bot.

stats-title = Won by { $player }:
# For a $name in the file that no player could have.
stats-title-of-text = Won by { $name }:
# The headings of the three columns, which together must fit in 36.
stats-against = against
stats-rounds = rounds
stats-matches = matches
stats-wins = { $won } of { $played }
stats-none = No round against bots has been finished yet.
stats-unreadable = { $count ->
    [one] { $count } line of { $path } could not be read.
   *[other] { $count } lines of { $path } could not be read.
}
stats-not-kept = Your results cannot be kept in { $path }: { $error }.
stats-nowhere = your results cannot be kept on this computer

## `remember` and `golden`, which write files.

written-file = Wrote { $path }.
written-starts = `uno { $path }` starts with these rules, seats and preferences, and shuffles afresh.
written-always-starts = From now on, `uno` starts with these rules, seats and preferences, and shuffles afresh.
written-earlier = The earlier file is now { $path }.
written-holds-other = { $path } holds something else, so it is left alone; choose another name
written-exists = { $path } exists already; choose another name
written-nothing-dealt = nothing has been dealt, so there is no game to test
# $quoted is the path as a shell needs it.
written-golden = Wrote { $path } and its transcript, which show every hand. `uno test { $quoted }` runs it.
# "It" is the file. $parts is a list, with "or", of the items below.
written-lost = It does not keep { $parts }; `save FILE` keeps everything.
written-lost-deck = the edits to the deck
written-lost-hands = the arranged hands
written-lost-position = the position
written-lost-top = the first card
written-lost-scores = the starting scores
written-lost-dealer = the dealer
written-lost-bots = outside bots
written-lost-bots-off = `bots off`
