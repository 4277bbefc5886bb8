# A catch costs what `uno-penalty` says, here by a player who is not next.
set uno-penalty 4
set catch anyone
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = red 1, red 2
top = red 9
start
play red 1
! (may-not-catch) Ann: catch
Cy: catch
expect cards Ann 5
