# A stack only goes up, in any colour, and is judged by its last card.
rules no-mercy
players Ann Bob Cy
hand Ann = red +2, wild +10, red 1, red 2
hand Bob = green +4, green +2, green 1
hand Cy = wild +6, blue +2, blue 1
top = red 9
start
red +2
green +4
! (penalty-pending) blue +2
wild draw 6 blue
wild draw 10 yellow
expect pending 22
# Bob is knocked out at 25 cards, so 2 + 22 just saves him.
draw
expect cards Bob 24
expect turn Cy
