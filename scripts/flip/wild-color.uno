# Wild Draw Color makes the next player draw until the colour shows. A wrong challenger draws two more.
rules flip
set stacking any
players Ann Bob Cy
hand Ann = red 3/wild +color, blue 2/pink 6, green 5/orange 7
hand Bob = blue 4/teal +5, blue 3/teal 2
hand Cy = red flip/pink 8, green 4/teal 9, green 7/orange 6
top = red 8/teal 7
# The Flip will bring the bottom of the deck to the top.
deck clear
deck add red 1/purple 2
deck add red 7/orange 1
deck add yellow 2/teal 1
deck add red 1/pink 3
deck add yellow 7/purple 6
dealer Bob
start
deck show
red flip
wild draw color pink
expect pending 0
! (penalty-pending) teal +5
challenge
expect turn Cy
