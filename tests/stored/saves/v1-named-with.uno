version 1
rules party
seed 0
bots off
players Ann With Cy
hand Ann = red 7, blue 2
top = red 3
start
Ann: play red 7 swap With uno
With: draw
bots on
