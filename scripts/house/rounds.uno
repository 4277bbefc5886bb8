# After the last round the best score wins, whoever won that round.
set rounds 1
players Ann Bob Cy
hand Ann = red 1
hand Bob = blue 1
hand Cy = green 1
score Cy = 40
top = red 9
start
red 1
expect winner Ann
expect champion Cy
