# Flip has no coloured +2, so `+2 red` is the wild, naming red.
rules flip
players Ann Bob
hand Ann = wild +2, blue 7, green 4
top = yellow 3
start
+2 red
expect top wild +2
expect color red
