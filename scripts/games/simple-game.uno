# The simple game, word for word.
seed 1
new simple
expect phase match-over
