# Discard All takes the player's other cards of its colour along. They have no effect.
rules no-mercy
players Ann Bob Cy
hand Ann = red discard-all, red +2, red 7, blue 1
hand Bob = green discard-all, green 1, green 2
hand Cy = blue 3, blue 4
top = red 9
start
# It leaves one card, so it owes the call.
red discard all uno
expect top red discard-all
expect pending 0
# It can empty a hand.
green discard-all
expect winner Bob
