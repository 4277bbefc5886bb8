version 1
rules official
seed 13
bots off
players Ann Bob Cy Di
start
Di: leave
deck shuffle
deck stack red 1, blue 1
bots on
