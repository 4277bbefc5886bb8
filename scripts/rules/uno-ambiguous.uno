# A bare `uno` is refused when two players could call.
players Ann Bob Cy
hand Ann = red 1, red 2
hand Bob = blue 1, blue 2
hand Cy = green 1, green 2, green 3
top = red 9
start
r1
! (ambiguous) uno
Ann: uno
uno
b1
expect exposed none
