# On a last card the others still draw, hands are not exchanged, and `you draw` keeps its player in.
rules official
define wild farewell = swap then others draw 2
define wild trap = you draw 2
players Ann Bob Cy
hand Ann = wild trap
hand Bob = wild farewell
hand Cy = green 1
top = red 9
start
wild trap red
expect cards Ann 2
expect turn Bob
! (bad-target) wild farewell red swap Ann
wild farewell red
expect cards Ann 4
expect cards Cy 3
expect winner Bob
# Under `last-draw void` no one draws for it, even where it is the discards that empty the hand.
reset
rules official
set last-draw void
define sweep = others draw 2 then discard color
players Ann Bob
hand Ann = red sweep, red 1, red 2
hand Bob = green 1
top = red 9
start
red sweep
expect cards Bob 1
expect winner Ann
