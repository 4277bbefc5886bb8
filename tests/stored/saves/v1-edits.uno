version 1
rules classic
set hand-size 3
seed 77
bots off
deck shuffle
deck remove 4
deck add wild swap at 2
players Ann Bob Cy Di
hand Bob = wild, green 4
score Cy = 120
dealer Di
Bob: leave
hand Ann = yellow 5, yellow skip
hand Ann = blue 5, blue skip, blue +2
top = wild blue
bot Cy hard
bot Di expert:8
human Di
start
deck sort
deck stack green 9, red 0
Ann: play blue skip
deck shuffle
