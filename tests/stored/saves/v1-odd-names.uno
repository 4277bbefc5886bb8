version 1
rules classic
seed 0
bots off
players "draw" "a\" # \\" "x: leave" "“q”" uno 李雷
dealer "draw"
start
"draw": draw
bots on
