# A tie for the lowest total plays another round.
set scoring lowest
players Ann Bob Cy
hand Ann = red 1
hand Bob = blue 5
hand Cy = green 9
top = red 9
score Ann = 15
score Bob = 10
score Cy = 499
start
r1
expect phase round-over
expect champion none
