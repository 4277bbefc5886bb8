# Under `up` a stack takes any draw card that draws at least as many as its last.
set stacking up
set four free
players Ann Bob Cy
hand Ann = red +2, blue +2, red 1
hand Bob = green +2, green 1, green 2
hand Cy = wild +4, yellow 1, yellow 2
top = red 9
start
red +2
green +2
wild +4 blue
# The colour is right, but two is fewer than four.
! (penalty-pending) blue +2
expect pending 8
draw
