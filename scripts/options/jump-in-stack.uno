# A jump-in adds to a pending stack, which then faces the player after the jumper.
set jump-in on
set stacking same
players Ann Bob Cy
hand Ann = red +2, red 1, red 2
hand Bob = blue 1, blue 2, blue 3
hand Cy = red +2, green 2, green 3
top = red 9
start
r+2
Cy: r+2
expect pending 4
expect turn Ann
accept
expect cards Ann 6
