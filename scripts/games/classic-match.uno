# A whole classic match to 500 between the baseline bots, as a spectator sees it.
seed 3
view public
players Ann Bob Cy Di Ed
bots off
bot Ann basic
bot Bob random
bot Cy basic
bot Di simple
bot Ed basic
dealer draw
start
auto
score
expect phase match-over
