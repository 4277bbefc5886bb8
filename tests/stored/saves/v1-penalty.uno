version 1
rules classic
set stacking any
seed 15
bots off
players Ann Bob Cy
hand Ann = red +2, red 1, red 2
hand Bob = wild +4, red 3
top = red 9
start
Ann: play red +2
Bob: play wild +4 blue
bots on
