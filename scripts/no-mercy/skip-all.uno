# Skip Everyone gives its player another turn. It never answers a stack.
rules no-mercy
set deflect on
players Ann Bob Cy
hand Ann = red skip-all, red +2, red 1, red 2
hand Bob = red skip-all, green 1
hand Cy = blue 1, blue 2
top = red 9
start
red skip everyone
expect turn Ann
red +2
! (penalty-pending) red skip-all
