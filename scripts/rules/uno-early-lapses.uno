# An early call lapses with a draw.
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = yellow 1, yellow 2
top = red 9
deck stack yellow 3, red 4
start
uno
draw
! (no-call) Ann: uno
Bob: draw
play
expect exposed none
