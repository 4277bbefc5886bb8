# A save is exact in mid-decision, and undo goes back through a loaded game.
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = wild +4, red 1, red 2
top = red 9
start
wild +4 blue
save penalty.uno
draw
expect turn Cy
load penalty.uno
expect pending 4
undo
expect turn Ann
expect cards Ann 3
! (file) load missing.uno
! (nothing-to-undo) undo 99
expect cards Ann 3
