version 1
rules official
set target 60
set teams on
seed 13509809874884351006
bots off
players You Ada Ben Cleo
bot Ada hard
bot Ben hard
bot Cleo hard
dealer draw
start
Cleo: draw
Cleo: play yellow skip
Ada: play green skip
Cleo: play red skip
Ada: draw
Ben: play red +2
You: draw
Ada: draw
Ben: play red 2
Cleo: play red skip
Ada: draw
Ben: play red 6
Cleo: play red 1
bots on
