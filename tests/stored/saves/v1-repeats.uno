version 1
rules official
set jump-in on
seed 0
bots off
players Ann Bob Cy
hand Ann = red 1, red 2
hand Bob = red 3, green 1
top = red 3
start
Ann: uno
Ann: uno
Bob: wait
Bob: wait
Ann: uno
Ann: play red 1
bots on
