# A false expectation shows the true value.
set hand-size 1
players Ann Bob Cy
deck stack red 1, red 2, red 3, red 4
start
! expect turn Bob
! expect hand Ann = blue 1
! expect winner Ann
! expect deck 5
