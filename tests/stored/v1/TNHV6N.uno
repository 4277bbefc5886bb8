# uno room 1
version 1
rules party
set hand-size 2
seed 5
bots off
#@ 0 [{"restated":{"last_move":0,"members":[],"round_began":0,"seq":0,"settings":{"clock":60,"hints":false,"locked":false,"pace":1000}}}]
join Zoë
#@ 1 [{"admitted":{"player":"Zoë","token":"b69004858440def967f1081f40b50de539ba4688706b9473f9b7df04dda61c1e"}}]
join Bo
bot Bo medium
#@ 2
set hand-size 5
#@ 3
#@ 4 [{"told":{"seconds":null,"type":"clock-set"}}]
#@ 5 [{"told":{"ms":0,"type":"pace-set"}}]
#@ 6 [{"told":{"on":true,"type":"hints-set"}}]
#@ 7 [{"told":{"player":"Zoë","text":"ça va","type":"said"}}]
rename Zoë to Zoe
#@ 8
start
#@ 9
Zoe: draw
#@ 10
#@ 11 [{"told":{"on":true,"type":"locked"}}]
