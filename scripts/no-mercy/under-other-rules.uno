# The cards are an option like any other. Without stacking a penalty is drawn at once, and a first +4 takes effect.
set cards no-mercy
players Ann Bob Cy
hand Ann = red 1, red 2
hand Bob = wild +6, green 1, green 2
hand Cy = blue 1, blue 2
top = red +4
start
expect cards Ann 6
wild +6 green
expect cards Cy 8
expect turn Ann
