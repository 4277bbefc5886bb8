# Draw One is a draw card, and Wild Draw Two is challenged as a Wild Draw Four is.
rules flip
players Ann Bob Cy
hand Ann = red +1, red 5, yellow 2
hand Bob = blue 2, blue 3
hand Cy = wild +2, red 7, green 4
top = red 9
start
r+1
expect cards Bob 3
wild draw two green
challenge
expect cards Cy 4
expect turn Ann
