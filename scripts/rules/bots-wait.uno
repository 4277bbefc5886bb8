# Bots stop while a human could catch or jump in, until that move or `wait`.
set jump-in on
players Ann Bob Cy
hand Ann = red 1, red 5, yellow 7, yellow 8
hand Bob = red 5, blue 2, blue 3
hand Cy = green 5, green 2, green 3
top = red 9
bot Bob simple
bot Cy simple
view Ann
start
r1
expect turn Cy
legal
wait
expect top green 5
expect turn Ann
! (no-chance) wait
