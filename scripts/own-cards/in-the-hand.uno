# Effects on hands happen in order: the discards are those of the hand that the swap brings.
rules official
define wild raid = swap then discard color then target draws 1
define flood = others draw 3 then again
players Ann Bob Cy
hand Ann = wild raid, green 1, green 2
hand Bob = blue 1, blue 2, blue flood, red 3, red 4
hand Cy = yellow 1
# An own kind never opens a round.
deck stack red flood, red 9
start
wild raid red at Bob
expect hand Ann = blue 1, blue 2, blue flood
expect cards Bob 3
