# A position can be written by hand: Ann has just played a Wild Draw Four on red, and forgotten to call.
rules official
players Ann Bob Cy
hand Ann = red 1
hand Bob = blue 2, green 7
hand Cy = yellow 3, yellow 4
top = wild +4
color = blue
discards = red 9
pending = 4
suspect = Ann
exposed = Ann
turn = Bob
deck = green 1, green 2, green 3, green 4, green 5, green 6, green 8
start
expect legal = accept, challenge four, catch Ann
Cy: expect legal = challenge uno
Ann: expect legal = none

# She held red, so she is guilty, whatever she draws when she is caught.
Cy: catch
position
challenge
expect cards Ann 7
expect legal = b2, d
! (expectation-failed) expect legal = draw
