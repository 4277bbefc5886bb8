# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
players You Bob
set target 0
set wild-points 50
bot Bob simple
dealer You
hand You = wild, g1, wild
! expect top wild +4
! bot Nobody basic
set uno-penalty 1
deck size
set teams off
! start
set draw until-playable
set must-play off
dealer draw
! expect discards 1
! seed 249
set turn-limit 60
top = r+2
set seven-zero off
set must-play off
set uno-penalty 1
! You: expect winner none
expect champion none
set teams off
! start
! start
hand Bob = wild +4, wild +4, g7, g+2
set drawn may-play
expect winner none
! players Cy Uno r5 Işık
hand Bob = wild +4, wild
bot You random
set jump-in on
bot You simple
! seed 498
score Bob = 30
! You: expect cards You 2
top = wild red
set jump-in on
! You: expect top wild
set wild-points 0
! hand Bob = wild, wild
! set cards numbers
bot You simple
set catch anyone
! start
! set extra-wilds both
! next
set first-card number
view turn
set refill in-order
! hand Nobody = wild, r1
deck show 1
! start
set four strict
! bot Nobody basic
set must-play off
! hand
! set extra-wilds both
! expect color red
set seven-zero on
! start
You: card wild
! start
bot You random
! start
bot Bob basic
You: leave
set jump-in on
set must-play off
! Bob: expect cards Bob 2
! start
hand Bob = wild, r2, y2
set uno-penalty 1
hand Bob = y1, br, wild +4
! Bob: expect top b1
set scoring winner
view Bob
log 4
bot Bob simple
expect champion none
! start
! bot Nobody simple
hand Bob = wild +4, r2, wild, g7
set four challenge
! start
set stacking same
legal
set draw one
bot Bob random
set target 120
log 7
set seven-zero on
set four free
! Bob: expect color red
! seed 291
set drawn may-play
set cards standard
top = b1
! hand Nobody = wild +4, b7, g7
view all
hand Bob = wild, wild, r2, g+2
! expect turn Bob
expect champion none
! start
! hand Nobody = rr, b+2, y5
! expect discards 1
set target 40
bot Bob random
log 7
! Bob: deck size
state
bot Bob basic
dealer draw
bots off
! new official 2
bot Bob basic
bots on
set must-play on
expect champion none
! hand Nobody = r5, wild +4
hand Bob = b+2, wild, y0, b5
! score Nobody = 30
set cards standard
expect exposed none
! start
! start
deck size
set turn-limit 60
set must-play on
! start
set catch off
log 4
bots off
! new simple
bot Bob basic
bots on
! Nobody: expect cards Bob 2
hand Bob = b1, g7, wild, r+2
score
! expect score Nobody 0
Bob: log 0
! start
! score Nobody = 30
! start
set first-card apply
set target 0
view Bob
expect exposed none
set hand-size 3
! bot Nobody simple
set extra-wilds none
! set cards numbers
! start
bot Bob basic
! rematch
! start
top = y5
bots off
! new party
bot Bob basic
bots on
! set extra-wilds shuffle
deck show 1
deck remove 0
hand Bob = g7, rr, gs
bots off
! new 4
bot Bob basic
bots on
bot Bob simple
bot Bob simple
bots off
! new party
bot Bob basic
bots on
! set extra-wilds shuffle
set scoring lowest
set extra-wilds none
Bob: log 4
! start
bots on
! start
set teams off
deck remove 0
hand Bob = wild, wild, g7, y+2
state
set wild-points 0
! Nobody: compare wild, wild +4
! start
hand Bob = r7
Bob: leave
! seed 465
players r5 Eve "Di Di" Zoë
set refill in-order
Eve: legal
set draw until-playable
start
! Zoë: catch r5
"Di Di": play yellow 9 uno
Zoë: play green 9
play blue 9 uno
! challenge
Eve: play blue 2 uno
bots on
play blue 9
play blue 8 uno
r5: draw
play red 8 uno
! color red
! Eve: deck show 1
play red 6 uno
draw
"Di Di": play red 5 uno
! red 5
! r5: accept
deck stack wild, y5
expect color red
! uno
! play
play red skip uno
! next
new simple
rematch
new simple
new simple
"Player 3": state
reset
players Bob "draw" Ann Uno
score Bob = 30
set target 120
bot Bob simple
! expect direction forward
! players Cy Uno Işık "none"
set scoring elimination
card yr
set extra-wilds shuffle
view Bob
hand Uno = wild +4
hand "draw" = y2, y5, wild
bot Ann simple
bot Uno basic
set draw until-playable
set teams on
set target 40
undo 5
"draw": legal
start
"draw": play wild blue
expect score "draw" 0
play blue 5 uno
Uno: play wild +4 red
next
play yellow 8 uno
Uno: draw
play wild yellow
play yellow 9
Uno: draw
! Nobody: catch Nobody
play yellow 1
compare g1, y0
draw
Ann: play wild shuffle yellow uno
view turn
Uno: play yellow 6
"draw": play yellow 5 uno
draw
Uno: draw
Uno: play blue 5 uno
"draw": play blue 2
Ann: play blue 1
play blue 6
Ann: state
deck show 1
"draw": play blue reverse uno
Uno: draw
! expect top wild
! Bob: accept
Uno: play blue +2
expect champion none
draw
Ann: log 4
Uno: play green +2
deck size
"draw": play green skip uno
play wild +4 blue uno
hand Uno
deck add wild at 3
"draw": draw
play blue +2
play wild yellow uno
! challenge
Uno: draw
play yellow reverse uno
save a
hand
play wild +4 green uno
draw
draw
play green 1 uno
"draw": play green 5
Ann: play yellow 5 uno
Uno: draw
! expect color red
"draw": play green 5 uno
play green 8 uno
! pass
Uno: play green 3
! next
draw
Ann: draw
Uno: draw
play green 7
play blue 7 uno
Ann: play blue 9 uno
Uno: draw
Uno: play blue 6
! catch
! expect color red
draw
! Nobody: expect pending 0
draw
bots on
Ann: play blue 5 uno
Uno: draw
"draw": draw
! Uno: challenge
Ann: play blue skip uno
! "draw": pass
card b7
draw
Ann: play blue 7 uno
! Bob: wait
play red 7 uno
! Uno: accept
! uno
! red 7
"draw": play red 0 uno
play red 6 uno
play red 7 uno
play red 2
Ann: play red +2 uno
"draw": draw
"draw": log 0
"draw": pass
log 7
Ann: play green +2
version 1
"draw": play yellow +2
