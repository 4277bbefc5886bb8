# A drawn card is kept even if it fits.
set drawn keep
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = yellow 1, yellow 2
top = red 9
deck stack red 5
start
draw
expect turn Bob
expect cards Ann 3
