version 1
rules classic
seed 12
bots off
players Ann Bob Cy
top = wild
dealer draw
start
bots on
