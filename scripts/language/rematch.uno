# `rematch` keeps the rules, the players and the bots. `new` would seat you against bots instead.
view public
! (not-started) rematch
set target 0
players Ann Bob Cy
bot Cy simple
hand Ann = red 5
top = red 3
start
r5
! (match-over) draw
rematch
expect score Ann 0
undo
expect champion Ann
