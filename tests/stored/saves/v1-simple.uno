version 1
rules simple
seed 18
bots off
players "Player 1" "Player 2" "Player 3"
bot "Player 1" simple
bot "Player 2" simple
bot "Player 3" simple
start
"Player 1": play green 1
"Player 2": play red 1
"Player 3": play yellow 1
"Player 1": play yellow 2
"Player 2": play yellow 4
"Player 3": play blue 4
"Player 1": play blue 3
"Player 2": play blue 1
"Player 3": play blue 2
"Player 1": play red 2
"Player 2": play red 4
"Player 3": play red 3
"Player 1": play green 3
"Player 2": play green 4
"Player 3": play green 3
"Player 1": play green 2 uno
"Player 2": play green 5 uno
"Player 3": play yellow 5 uno
"Player 1": play red 5
bots on
