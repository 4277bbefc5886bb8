# A position that cannot be played from is refused at the deal, with its cause.
players Ann Bob Cy
hand Ann = red 1, red 2
top = red 5
exposed = Ann
! (bad-position) start
exposed = none
pending = 2
! (bad-position) start
top = red +2
! (bad-position) start
undo 2
left = Ann
! (bad-position) start
left = Bob Cy
! (bad-position) start
left = none
drawn = blue 9
! (bad-position) start
undo

# Its cards come from the deck, as a hand's do.
! (not-in-deck) discards = red 5, red 5
! (unknown-player) turn = Di

# With any detail, the top card has no effect.
top = red skip
start
expect turn Ann
! (already-started) turn = Bob

# No one challenges themselves.
reset
players Ann Bob Cy
top = wild +4 blue
pending = 4
turn = Ann
suspect = Ann
! (bad-position) start
