# The cards are an option like any other. A Flip that is the first card flips.
set cards flip
players Ann Bob Cy
hand Ann = red 5/teal 5, blue 2/pink 6
hand Bob = blue 3/teal 2, red 1/purple 2
hand Cy = green 4/teal 9, green 5/orange 7
top = red flip/pink 8
start
expect side dark
pink six uno
