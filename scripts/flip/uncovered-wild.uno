# The flipper names the colour of an uncovered wild, and the turn passes on.
rules flip
players Ann Bob Cy
hand Ann = red flip/pink 8, red 5/teal 5, yellow 2/teal 1
hand Bob = blue 2/pink 6, blue 3/teal 2
hand Cy = green 4/teal 9, green 5/orange 7
top = red 3/wild +color
start
red flip
expect phase color
! (wrong-side) red
teal
expect turn Bob
expect cards Bob 2
