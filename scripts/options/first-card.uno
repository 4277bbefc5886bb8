# Under `first-card number` every other card goes under the deck.
set first-card number
set hand-size 1
players Ann Bob Cy
deck stack red 1, red 2, red 3, blue skip, wild, green 4
start
expect top green 4
expect turn Ann
deck show 103
