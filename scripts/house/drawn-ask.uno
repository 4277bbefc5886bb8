# Under `drawn ask` even a card that does not fit waits for `pass`, so a pause gives nothing away.
set drawn ask
players Ann Bob Cy
hand Ann = blue 1, red 2
hand Bob = blue 2, blue 3
hand Cy = green 1, green 2
top = red 9
deck stack yellow 4, red 4
start
draw
expect phase drawn
! (no-match) yellow 4
! (only-drawn-card) red 2
pass
draw
red 4
