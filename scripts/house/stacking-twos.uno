# Under `twos` a Draw Two is passed on, but a Wild Draw Four is neither added nor answered.
set stacking twos
set four free
players Ann Bob Cy
hand Ann = red +2, wild +4, red 1
hand Bob = blue +2, wild +4, blue 1
hand Cy = wild +4, green 1
top = red 9
start
red +2
blue +2
expect pending 4
! (penalty-pending) wild +4 green
draw
wild +4 red uno
! (penalty-pending) wild +4 blue
draw
expect cards Bob 6
