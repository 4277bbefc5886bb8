# A hand that reaches the limit is out of the round, and counts 250. The last player left wins.
set mercy 4
set first-card number
set target 1000
players Ann Bob Cy
hand Ann = red +2, red 1, red 2
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
top = red 9
deck stack yellow 1, yellow 2
start
# The drawing stops at the fourth card.
red +2
expect turn Cy
draw
expect winner Ann
expect score Ann 500
