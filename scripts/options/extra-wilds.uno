# Wild Swap Hands swaps two hands, and Wild Shuffle Hands deals all of them anew from the next seat.
set extra-wilds both
expect deck 110
players Ann Bob Cy
hand Ann = wild swap, red 1, red 2
hand Bob = wild shuffle, blue 2, blue 3
hand Cy = green 1, green 2, green 3
top = red 9
start
! (target-needed) play swap red
play swap red with Cy
expect hand Cy = red 1, red 2
play shuffle blue
expect cards Cy 3
expect cards Ann 2
expect cards Bob 2
expect color blue
