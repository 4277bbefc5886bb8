# Joining late, a new name, leaving and coming back, and the hands at the end of a round.
set hand-size 2
set first-card number
players Ann Bob Cy
hand Ann = red 1, red 2
hand Bob = blue 1, blue 2
hand Cy = red 5, green 2
score Bob = 120
top = red 9
deck stack red 7, wild
start
join Di
! (duplicate-name) join Cy
rename Di Dina
! (duplicate-name) rename Dina Ann
kick Bob
join Bob
! (round-in-play) Ann: hands
red 1 uno
red 5 uno
red 7 uno
red 2
Cy: hands
save game
load game
next
expect score Bob 120
expect cards Bob 2
