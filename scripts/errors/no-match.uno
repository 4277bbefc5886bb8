# A refused play says what could be played instead.
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = red 5, blue 9, wild
top = red 3
start
! (no-match) play blue 9
! (card-not-held) play green 3
! (color-needed) play wild
! (bad-target) play red 5 swap Bob
! (nothing-drawn) pass
! (nothing-drawn) play
! (no-penalty) accept
! (no-color-to-name) color red
! (round-in-play) next
! (not-your-turn) Bob: draw
