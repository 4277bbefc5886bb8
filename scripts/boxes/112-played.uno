# The 112 cards, with a family's rule on the blanks.
load 112.uno
expect deck 112
define wild blank = others draw 2
players Ann Bob Cy
hand Ann = wild blank, red 1
hand Bob = blue 1, wild blank
hand Cy = wild shuffle
top = red 9
deck stack red 2, red 3, red 4, red 5
start
wild blank red uno
expect cards Bob 4
red 2
red 4
red 1
# Bob has a blank, a 1 and a 3, and Cy the Wild Shuffle Hands and a 5.
expect score Ann 89
