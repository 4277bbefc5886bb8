# A last Flip still flips, so the round is scored on the dark side.
rules flip
players Ann Bob
hand Ann = red flip/pink 8
hand Bob = blue 1/purple skip-all, red 3/wild +color
top = red 9/purple 5
start
red flip
expect score Ann 90
hands
