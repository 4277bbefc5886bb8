# Who can play must, but no one is made to bluff or to stack.
set must-play on
set stacking same
players Ann Bob Cy
hand Ann = red +2, red 1, red 2
hand Bob = blue +2, blue 2, blue 3
hand Cy = green 1, green 2, green 3
top = red 9
start
! (must-play) draw
play red +2
draw
expect cards Bob 5
draw
