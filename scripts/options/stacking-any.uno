# Mixed stacks grow, and a challenge tests the last card only.
set stacking any
players Ann Bob Cy
hand Ann = red +2, wild +4, blue 5, blue 6
hand Bob = wild +4, yellow 2, yellow 3
hand Cy = green +2, blue +2, green 3
top = red 9
start
play red +2
play wild +4 blue
! (penalty-pending) play green +2
play blue +2
play wild +4 red
expect pending 12
challenge
expect cards Ann 14
expect turn Bob
