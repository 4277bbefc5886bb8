# A last draw card is not drawn. Actions count 20, and wilds 50.
rules no-mercy
players Ann Bob
hand Ann = wild +10
hand Bob = green 3, green skip-all, wild roulette
top = red 9
start
wild +10 red
expect cards Bob 3
expect score Ann 73
