# At the turn limit the round is blocked, whatever was pending.
set turn-limit 1
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = wild +4, red 2, red 3
top = red 9
start
play wild +4 blue
expect phase round-over
expect pending 0
expect winner none
