# A drawn Wild Draw Four that would be a bluff may be kept, even under `drawn must-play`.
set drawn must-play
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = red 1, yellow 2
top = red 9
deck stack wild +4
start
draw
expect phase drawn
pass
expect turn Bob
