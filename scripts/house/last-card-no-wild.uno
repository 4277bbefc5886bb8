# No one goes out on a wild: its holder must draw, and then has a card to spare.
set last-card no-wild
players Ann Bob Cy
hand Ann = wild
hand Bob = red skip
hand Cy = green 1, green 2
top = red 9
deck stack blue 1
start
! (last-card) wild red
draw
red skip
expect winner Bob
