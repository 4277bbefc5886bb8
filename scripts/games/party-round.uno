# A party round between bots: stacks, swaps and jump-ins.
rules party
seed 2
view public
players Ann Bob Cy
bot Ann random
bot Bob basic
bot Cy simple
start
expect phase match-over
