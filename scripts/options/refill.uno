# In order, the discard just under the top card is the first to be drawn.
set refill in-order
players Ann Bob Cy
hand Ann = red 1, yellow 5, yellow 6
hand Bob = red 2, blue 5, blue 6
hand Cy = green 5, green 6
top = red 9
deck clear
deck add blue 7
start
r1
r2
draw
deck show
expect deck 2
expect discards 1
