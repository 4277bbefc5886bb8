# A tour of every event of the game and every refusal of a move, in few lines.
# The tests of the pseudo-language also give it at the prompt, in a room and on the page. There, each `reset` begins
# another room, and Ann, who is its host, gives every line that names no one else.

# Lines that cannot be read, and a table that is not ready.
rules official
players Ann Bob Cy
set teams on
! (syntax) play red 5 please do
! (unknown-command) plya red 5
! (bad-card) card red 77
! (bad-name) bot "" easy
! (limit) define wild flood = next draws 21
! (out-of-range) points skip = 1001
! (unknown-option) set stackng same
! (bad-value) set stacking 7
! (unknown-player) kick Zed
! (unknown-bot) bot Bob randon
! (unknown-topic) help stakcing
! (duplicate-name) rename Ann Bob
! (not-started) Ann: draw
! (not-allowed) Ann: deck show
! (bad-table) start

reset
rules official
players Ann Bob Cy
dealer draw
start

# The standard game.
reset
rules official
players Ann Bob Cy
hand Ann = r5, rs, rr, w4, b9
hand Bob = g1, g2
hand Cy = y1, y2, w4
dealer Cy
top = wild
deck stack r8, b1, b2, b3, b4, b5, b6, b7, b8, g3, g4, g5, g6
start
! (already-started) set stacking any
! (round-in-play) next
! (color-first) Ann: play red 5
Ann: color red
! (no-color-to-name) Ann: color yellow
! (card-not-held) Ann: play green 3
! (no-match) Ann: play blue 9
! (no-penalty) Ann: accept
! (color-needed) Ann: play wild +4
! (bad-target) Ann: play red 5 swap Bob
! (nothing-drawn) Ann: pass
! (no-call) Ann: uno
! (no-one-exposed) Ann: catch
! (no-challenge) Ann: challenge
Ann: draw
! (already-drawn) Ann: draw
! (only-drawn-card) Ann: play red 5
Ann: pass
! (not-your-turn) Ann: play red 5
! (no-chance) Ann: hint
Bob: draw
Cy: play wild +4 red
! (penalty-pending) Ann: play red 5
Ann: challenge
Bob: leave
Cy: draw
Ann: play red reverse

# House rules.
reset
rules official
players Ann Bob Cy
set four strict
set must-play on
set multiples on
set seven-zero on
set jump-in on
set extra-wilds both
hand Ann = r5, b5, b7, w4, rs, b0, wild shuffle
hand Bob = b1, g1, g2
hand Cy = b5, b2, b3
dealer Cy
deck stack w4, r9
start
! (must-play) Ann: draw
! (bluff) Ann: play wild +4 red
! (no-multiple) Ann: play red skip and
Ann: play red 5 and
! (more-to-play) Ann: draw
Ann: play blue 5
Cy: play blue 5
! (target-needed) Ann: play blue 7
Ann: play blue 7 swap Cy
Bob: play blue 1
Cy: play blue 0
Ann: play wild shuffle red

# The ends of a round and of a match.
reset
rules official
players Ann Bob Cy
set places on
set last-card number
set scoring elimination
set target 1
hand Ann = r1, rs
hand Bob = r2
hand Cy = r3, r4, g9
dealer Cy
top = r9
deck stack y1, y2
start
Ann: play red 1
! (may-not-catch) Ann: catch
Ann: uno
Bob: play red 2
Cy: play red 3
! (last-card) Ann: play red skip
Ann: draw
Cy: play red 4
Ann: catch
Cy: leave
! (match-over) Ann: draw

reset
rules official
players Ann Bob Cy
set turn-limit 2
hand Ann = g1, g2, g3
hand Bob = y3, y4
hand Cy = g5, g6
dealer Cy
top = r1
deck clear
start
Ann: play green 1
Bob: draw
Bob: pass
! (round-over) Ann: draw
join Di
next

reset
rules official
players Ann Bob Cy
set mercy 8
hand Cy = w4, g1
dealer Bob
top = r9
start
Cy: play wild +4 red
! (ambiguous) Ann: challenge
Ann: draw
! (not-playing) Ann: draw

# The other boxes.
reset
rules no-mercy
players Ann Bob Cy
set mercy 10
hand Ann = rsa, rda, r1, g1, g2
hand Bob = roulette, b1, b2
hand Cy = y1, y2, y3, y4, y5, y6, y8, y9
dealer Cy
top = r9
deck stack g3, g4, b3
start
Ann: play red skip all
Ann: play red discard all
Bob: play roulette
Cy: color blue

reset
rules flip
players Ann Bob Cy
hand Ann = red flip, wild, r2
dealer Cy
top = r9
start
! (wrong-side) Ann: play wild teal
Ann: play red flip

# What only those who run a table can get wrong.
reset
rules official
players Ann Bob Cy
hand Ann = r0, r1
hand Bob = r2
exposed = Ann
! (would-undo) seed 1
! (not-in-deck) top = red 0
! (bad-position) start
! (nothing-to-undo) undo 999
! (file) load missing.uno
! (version) version 2
! (expectation-failed) expect deck 1

reset
rules official
players Ann Bob Cy
deck clear
! (cannot-deal) start
