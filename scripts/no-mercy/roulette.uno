# The victim of a Roulette names the colour, and draws face up until it shows.
rules no-mercy
players Ann Bob Cy
hand Ann = wild roulette, red 1, red 2
hand Bob = wild +10, green 1
hand Cy = blue 1, blue 2
top = red 9
deck stack yellow 1, wild +6, blue 5
view Cy
start
! (no-color-to-name) Ann: wild roulette red
Ann: roulette
expect phase color
! (color-first) Bob: wild +10 red
Bob: color blue
expect cards Bob 5
expect color blue
expect turn Cy
