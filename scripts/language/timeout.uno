# `timeout` does the least that a player can: name a colour, take a penalty, or draw and pass.
rules official
! (not-started) timeout
players Ann Bob Cy
hand Ann = blue 1, blue +2, red 2
hand Bob = green 1, green 2
hand Cy = green 5, green 6
top = wild
deck stack yellow 1, yellow 2, blue 9
set stacking same
start
! (not-allowed) Bob: timeout
timeout
expect color blue
blue +2
timeout
expect cards Bob 4
# The blue 9 fits, and is kept.
timeout
expect hand Cy = green 5, green 6, blue 9
expect turn Ann
