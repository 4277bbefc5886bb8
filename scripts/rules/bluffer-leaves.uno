# A leaver's Wild Draw Four stands; if it proves a bluff, no one draws.
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = wild +4, red 1, red 2
top = red 9
start
play wild +4 blue
Ann: leave
expect pending 4
challenge
expect cards Bob 3
expect turn Bob
