# Wild Reverse Draw Four turns the direction first, so it is aimed at the player before.
rules no-mercy
players Ann Bob Cy
hand Ann = wild reverse +4, red 1, red 2
hand Bob = green 1, green 2
hand Cy = blue 1, blue 2
top = red 9
deck stack yellow 1, yellow 2, yellow 3, yellow 4
start
wild reverse +4 green
expect turn Cy
draw
expect turn Bob
