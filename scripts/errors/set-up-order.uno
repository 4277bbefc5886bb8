# A set-up command never silently undoes an earlier one.
set stacking same
rules official
players Ann Bob
hand Ann = red 0
! (not-in-deck) hand Bob = red 0
! (would-undo) seed 1
! (would-undo) rules party
! (would-undo) set cards numbers
! (would-undo) players Bob Cy
set hand-size 2
players Cy Ann
expect hand Ann = red 0
start
! (already-started) set hand-size 3
! (already-started) start
reset
expect phase setup
