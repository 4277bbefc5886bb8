# Of two cards with one face, a play takes the one whose back sorts lower, or else the one just drawn.
rules flip
players Ann Bob
hand Ann = red 5/teal 5, red 5/pink 2, blue 2/pink 6
hand Bob = red 1/pink 3, blue 3/teal 2
top = red 9/purple 5
deck stack red 1/purple 2
start
! (syntax) play red 5/teal 5
red 5
expect backs Ann = teal 5, pink 6
draw
play
expect backs Bob = pink 3, teal 2
