version 1
rules classic
set hand-size 5
seed 11
bots off
players Zoë "Player 2" "all" Di
bot Di expert
hand Zoë = red 5, wild
top = wild green
score "all" = 40
dealer Zoë
deck shuffle
deck add red 0 at 3
deck remove 9
bots on
