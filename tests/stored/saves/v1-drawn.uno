version 1
rules classic
seed 14
bots off
players Ann Bob Cy
hand Ann = blue 1
top = red 9
start
deck stack red 1
Ann: draw
Ann: uno
bots on
