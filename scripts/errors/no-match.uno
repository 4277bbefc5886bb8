# A refused play says what could be played instead.
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = red 5, blue 9, wild
top = red 3
start
! play blue 9
! play green 3
! play wild
! play red 5 swap Bob
! pass
! play
! accept
! color red
! next
! Bob: draw
