# A newcomer takes the seat of someone who left, but not their score. Then the match is given up.
set hand-size 2
players Ann Bob Cy
hand Ann = red 1, red 2
hand Bob = blue 1, blue 2
hand Cy = red 5, green 2
score Bob = 120
top = red 9
deck stack red 7, wild
start
! (bad-table) join Di replacing Bob
Bob: leave
! (duplicate-name) join Cy replacing Bob
join Di replacing Bob
expect score Di 0
expect hand Di = red 7, wild
red 1 uno
expect turn Di
abandon
expect champion none
! (match-over) abandon
save game
load game
expect phase match-over
undo
expect turn Di
