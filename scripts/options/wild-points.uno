# Wilds count what `wild-points` says, and `target 0` makes the round the match.
set wild-points 35
set target 0
players Ann Bob Cy
hand Ann = red 1
hand Bob = wild
hand Cy = wild +4
top = red 9
card wild
start
r1
expect score Ann 70
expect champion Ann
