# As a last card an extra wild just wins, and one left in a hand counts 40.
set extra-wilds both
players Ann Bob Cy
hand Ann = wild swap
hand Bob = wild shuffle
hand Cy = green 1
top = red 9
start
! (bad-target) play swap red with Bob
play swap red
expect score Ann 41
