# Here `red +4` is a red card, so it must fit, and no one can challenge it.
rules no-mercy
players Ann Bob Cy
hand Ann = red +4, blue +4, red 1
hand Bob = green 1, green 2
hand Cy = green 3, green 4
top = red 9
deck stack yellow 1, yellow 2, yellow 3, yellow 4
start
! (no-match) b+4
r+4
! (no-challenge) challenge
draw
expect cards Bob 6
expect turn Cy
