# Any Wild Draw Four stands, and the cards are drawn at once.
set four free
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = wild +4, red 1, red 2
top = red 9
start
play wild +4 green
! (no-challenge) challenge four
expect cards Bob 7
expect turn Cy
