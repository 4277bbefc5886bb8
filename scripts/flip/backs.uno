# Everyone sees the backs of the deck and of the other hands, but not their own.
rules flip
players Ann Bob
hand Ann = red 1/pink 3, red 5/teal 5
hand Bob = blue 3/teal 2, blue 2/pink 6
top = red 9/purple 5
deck stack green 7/orange 6
start
expect backs Ann = pink 3, teal 5
Ann: state
view public
state
