# Leaving before the deal, while naming a colour, after a draw, under a penalty and between rounds.
rules official
players Ann Bob Cy Di Ed Flo Gus Hal
hand Ann = red 1
hand Bob = red 2
hand Cy = red 3
hand Di = wild +4, blue 4
hand Ed = red 5
hand Flo = green 6
hand Gus = red 7
hand Hal = red 8
top = wild
deck stack yellow 1
Ann: leave
start
Bob: leave
expect phase color
color yellow
draw
expect phase drawn
leave
wild +4 green uno
Ed: leave
expect pending 0
expect turn Flo
g6
Gus: leave
expect phase round-over
Hal: leave
Di: leave
expect champion Flo
