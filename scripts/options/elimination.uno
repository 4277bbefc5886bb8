# Who reaches the target is out, and the last two play on under the two-player rules.
set scoring elimination
set target 100
players Ann Bob Cy
hand Ann = red 1
hand Bob = blue 9
hand Cy = green 2
top = red 9
score Bob = 95
start
r1
expect champion none
next
expect cards Bob 0
! (not-playing) Bob: draw
state
