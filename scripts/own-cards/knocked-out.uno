# The draws of an own card can knock a player out, and the rest of the card still happens.
rules official
set mercy 5
define flood = others draw 3 then again
players Ann Bob Cy
hand Ann = red flood, red 1, red 2
hand Bob = blue 1, blue 2
hand Cy = yellow 1
top = red 9
start
red flood
expect cards Bob 0
expect cards Cy 4
expect turn Ann
