# The call is automatic.
set catch off
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = red 1, red 2
top = red 9
start
play red 1
expect exposed none
! (no-one-exposed) catch
