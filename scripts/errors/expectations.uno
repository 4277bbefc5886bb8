# A false expectation shows the true value.
set hand-size 1
players Ann Bob Cy
deck stack red 1, red 2, red 3, red 4
start
! (expectation-failed) expect turn Bob
! (expectation-failed) expect hand Ann = blue 1
! (expectation-failed) expect winner Ann
! (expectation-failed) expect deck 5
