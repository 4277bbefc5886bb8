# Under `seven-zero zero` a 7 is an ordinary card.
set seven-zero zero
players Ann Bob Cy
hand Ann = red 7, red 1, red 2
hand Bob = red 0, blue 1, blue 2
hand Cy = green 1, green 2, green 3
top = red 9
start
! (bad-target) red 7 swap Cy
red 7
red 0
expect hand Bob = red 1, red 2
