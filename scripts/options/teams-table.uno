# Teams need an even table, and win when the other side has left.
set teams on
view public
players Ann Bob Cy
! (bad-table) start
players Ann Bob Cy Di
top = red 9
start
Bob: leave
Di: leave
expect champion Ann
