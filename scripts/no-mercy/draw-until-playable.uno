# A draw goes on until a card fits, and that card must be played.
rules no-mercy
players Ann Bob
hand Ann = blue 1, blue 2
hand Bob = green 1, green 2
top = red 9
deck stack yellow 1, yellow 2, red 3
start
draw
! (must-play) pass
play
expect cards Ann 4
