# A Skip or a Reverse that fits hands a stack on, and adds nothing to it.
set stacking same
set deflect on
players Ann Bob Cy
hand Ann = red +2, red 1, red 2
hand Bob = red skip, blue skip, green +2, blue 1
hand Cy = red reverse, green 1, green 2
top = red 9
start
red +2
! (penalty-pending) blue skip
red skip
expect turn Cy
red reverse
expect turn Bob
expect pending 2
# The stack is still one of Draw Twos, though none is on top.
green +2
draw
expect cards Ann 6
