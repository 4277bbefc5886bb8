# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
players Cy "Di Di" Eve You
set extra-wilds swap
set teams on
hand "Di Di" = rr
expect exposed none
human Cy
set target 40
set must-play off
view public
set uno-penalty 4
hand Eve = g1, wild +4
view You
hand "Di Di" = wild, r7
! bot Nobody basic
set uno-penalty 4
deck size
! seed 20
Eve: leave
top = wild red
expect score "Di Di" 0
set stacking same
set catch anyone
top = wild
set drawn keep
deck remove 0
bot Cy simple
hand You
bots off
! new simple
bot Cy basic
bot "Di Di" basic
bots on
score
hand "Di Di" = wild
bots on
hand You = wild, wild +4, wild +4, rs
set first-card apply
set teams on
set catch off
top = y1
expect winner none
set scoring elimination
! start
set hand-size 7
bots on
! start
hand Cy = g7, wild, wild +4
! "Di Di": expect top wild
bots off
! new 
bot Cy basic
bot "Di Di" basic
bots on
"Di Di": card wild
expect score Cy 0
log 7
bots on
view all
set stacking off
score
set stacking any
hand Cy = r1, wild +4
! players Bob Ann
undo
set turn-limit 12
You: leave
hand "Di Di"
save a
card b5
hand "Di Di" = g2, g0
hand Cy = wild, wild +4
! Cy: expect turn Nobody
! start
bots off
set teams off
! start
set turn-limit 12
bot Cy basic
! Nobody: expect hand Cy = wild
! expect top wild +4
! seed 931
hand "Di Di" = wild +4, wild +4, wild
set scoring elimination
set catch anyone
set target 0
Cy: state
! players r5 "none"
set first-card number
undo 2
! expect turn "Di Di"
top = b1
! set extra-wilds both
! start
set seven-zero on
set four challenge
set must-play on
set teams off
! Nobody: log 4
log 7
hand Cy = r2
expect exposed none
bot Cy random
set extra-wilds swap
! hand Nobody = gs, wild, wild
hand "Di Di" = y1, b1, g1, wild
! start
bot "Di Di" simple
set hand-size 7
hand "Di Di" = y+2, wild +4
set uno-penalty 4
top = wild red
legal
! Nobody: state
expect score Cy 0
! start
score "Di Di" = 30
set catch off
! start
set refill in-order
! seed 390
! players Uno Eve Cy
dealer draw
! seed 254
set stacking any
hand "Di Di" = wild
! "Di Di": expect winner none
set draw one
set teams off
deck size
set cards standard
! start
dealer Cy
set refill in-order
! seed 394
set must-play on
set draw until-playable
! players "draw" "none"
top = wild +4
set stacking any
set hand-size 3
! start
bot Cy random
! seed 727
! start
! players Cy Uno r5
bot "Di Di" simple
! "Di Di": expect pending 0
set four challenge
! start
! seed 662
hand "Di Di" = wild +4, y7
view Cy
save a
hand "Di Di"
! seed 379
log 0
dealer draw
! start
bot "Di Di" basic
! bot Nobody random
! start
! "Di Di": expect winner none
bots off
! new 4
bot Cy basic
bot "Di Di" basic
bots on
! players r5 Zoë You Cy
! start
dealer "Di Di"
set four strict
! expect color red
! start
set uno-penalty 4
expect winner none
! next
bot "Di Di" basic
hand Cy = g+2
! players Cy Işık Zoë Ann You Eve
! expect score Nobody 0
! start
human Cy
! expect discards 1
Cy: state
top = y7
! start
! seed 914
! start
set jump-in on
hand "Di Di"
"Di Di": log 4
set seven-zero on
hand "Di Di" = wild, wild, r0, y1
! start
set stacking any
! players Eve "none"
! start
! players Işık Ann Uno "Di Di"
log 7
bots off
! new simple
bot Cy basic
bot "Di Di" basic
bots on
deck sort
! start
deck show 1
! expect phase turn
score
! Nobody: leave
set extra-wilds swap
set target 120
hand Cy = b1, wild, wild, y7
! "Di Di": expect turn Cy
set wild-points 0
set wild-points 0
view Cy
! expect discards 1
hand
hand "Di Di" = yr, wild +4, wild +4, wild +4
! Cy: expect champion none
set target 0
card wild
! start
! start
! start
! hand Nobody = bs, yr, wild +4, wild +4
bot Cy basic
set must-play off
set wild-points 50
! draw
score Cy = 30
view public
set seven-zero off
set stacking same
set catch off
set target 40
! expect top y2
set target 40
set refill shuffle
set teams on
set refill in-order
set teams off
bots off
! new official 2
bot Cy basic
bot "Di Di" basic
bots on
! start
set catch anyone
score Cy = 30
dealer draw
set catch next
! expect hand Cy = br
undo 5
deck shuffle
! expect discards 1
! set extra-wilds none
version 1
set stacking same
set teams off
load a
dealer draw
hand "Di Di" = g1, g1, bs
set draw until-playable
set catch anyone
set uno-penalty 4
! start
set first-card apply
set wild-points 0
set turn-limit 12
! Cy: expect pending 0
deck shuffle
reset
players "none" Zoë Cy "Di Di"
set draw one
set target 40
start
Zoë: play blue 8
Cy: play blue 5
expect phase turn
view public
"Di Di": play yellow 5 uno
play yellow 9
play yellow 7
play green 7 uno
"Di Di": play green 8
draw
Zoë: play wild red
! wild +4
play red 6
view all
log 0
log 0
"Di Di": play red skip
play yellow skip
hand
"Di Di": play yellow 3
play yellow 3 uno
draw
draw
play yellow 5
view Cy
play red 5 uno
"none": play wild yellow
log 7
draw
save a
expect score Zoë 0
expect cards "Di Di" 2
Zoë: play yellow 9
play green 9
Cy: state
draw
play blue 9 uno
play blue 2 uno
Cy: play blue 9 uno
"none": card rr
! rs
deck show 1
"Di Di": draw
play blue reverse uno
draw
Cy: play green reverse
! color red
! set stacking any
"Di Di": challenge uno
play green skip
load a
! Cy: draw
Zoë: play yellow 9 uno
Cy: play green 9
draw
play green 3 uno
Zoë: play green 4
Cy: play green reverse uno
play green 5 uno
play green 9
draw
Cy: play blue 9
draw
play blue reverse uno
play blue 2
draw
human Zoë
play wild +4 yellow uno
"Di Di": draw
play yellow +2
! accept
draw
