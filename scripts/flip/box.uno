# The box has 112 cards. Each is written by its face in play, or in full.
rules flip
deck size
deck stack red 5, red 5/teal 5
deck show 0
deck show 1
! (bad-card) deck add red 5/teal 6
! (bad-card) card red 0
! (wrong-side) deck add teal five
card teal five
compare red +1, teal +5
