# Under `seven-zero seven` a 0 is an ordinary card.
set seven-zero seven
players Ann Bob Cy
hand Ann = red 0, red 1, red 2
hand Bob = red 7, blue 1, blue 2
hand Cy = green 1, green 2, green 3
top = red 9
start
red 0
expect hand Ann = red 1, red 2
red 7 swap Cy
expect hand Cy = blue 1, blue 2
