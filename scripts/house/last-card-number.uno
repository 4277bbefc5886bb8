# Only a number may be the last card.
set last-card number
players Ann Bob Cy
hand Ann = red skip
hand Bob = red 1
hand Cy = green 1, green 2
top = red 9
deck stack blue 1
start
! (last-card) red skip
draw
red 1
expect winner Bob
