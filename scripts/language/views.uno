# The view decides which secrets replies show; a look past it is marked.
view turn
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = yellow 1, yellow 2
top = red 9
deck stack yellow 3, yellow 4
start
draw
hand
hand Ann
deck show 0
view public
! (card-not-held) play red 1
legal
