# No one draws for a last card, and the stack under it lapses too.
set last-draw void
set stacking same
players Ann Bob Cy
hand Ann = red +2, red 1, red 2
hand Bob = blue +2
hand Cy = green 1, green 2
top = red 9
start
red +2
blue +2
expect cards Cy 2
expect score Bob 6
