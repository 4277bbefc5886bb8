# Cards of one number go down together, one at a time or in one command.
set multiples on
players Ann Bob Cy
hand Ann = red 5, blue 5, red 1, red skip, blue skip
hand Bob = blue 2, green 2, yellow 2, yellow 8
hand Cy = green 1, green 3
top = red 9
start
legal
! (no-multiple) red 1 and
! (no-multiple) red skip and
red 5 and
expect phase more
! (more-to-play) draw
! (more-to-play) red 1
blue 5
# A run is all or nothing.
! (more-to-play) play blue 2, yellow 8
expect cards Bob 4
play blue 2 and green 2 and yellow 2 uno
expect color yellow
expect exposed none
undo
expect cards Bob 4
