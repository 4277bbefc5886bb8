# Between two players it comes back to its own player, who may stack on it.
rules no-mercy
players Ann Bob
hand Ann = wild reverse +4, blue +4, red 1, red 2
hand Bob = green 1, green 2
top = red 9
start
wr4 green
expect turn Ann
expect pending 4
blue +4
expect turn Bob
expect pending 8
