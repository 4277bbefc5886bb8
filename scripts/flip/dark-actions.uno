# Skip Everyone gives another turn, and Draw Five is a draw card.
rules flip
players Ann Bob Cy
hand Ann = green 2/teal skip-all, blue 4/teal +5, red 5/teal 5, yellow 2/teal 1
hand Bob = blue 2/pink 6, blue 3/teal 2
hand Cy = red flip/pink 8, green 5/orange 7, green 4/teal 9
top = red 8/teal 7
dealer Bob
start
red flip
teal skip everyone
t+5
expect cards Bob 7
expect turn Cy
