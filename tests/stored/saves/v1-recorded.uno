version 1
rules party
seed 3310286063217386183
bots off
players "Player 1" "Player 2" "Player 3"
bot "Player 1" hard
# bot "Player 2" mine
bot "Player 3" easy
start
"Player 1": play green 1
"Player 2": play red 1
"Player 3": play blue 1
"Player 1": play blue skip
"Player 2": play blue skip
"Player 1": play blue 5
"Player 2": draw
"Player 2": play blue reverse
"Player 1": play green reverse
"Player 2": play green 2
"Player 3": play wild +4 yellow
"Player 1": draw
"Player 2": play yellow 8
"Player 3": play yellow 4
"Player 1": play red 4
"Player 1": play red 4
"Player 2": play red 8
"Player 3": play red reverse
"Player 2": play red skip uno
"Player 2": play red skip
bots on
