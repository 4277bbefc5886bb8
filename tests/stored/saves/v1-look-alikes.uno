version 1
rules official
seed 0
bots off
players Ann "Ann " "An​n" STRAẞE straße Işık
start
Işık: draw
straße: leave
bots on
