# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
set target 120
rules simple
seed 307
rules official
set turn-limit 60
rules official
players r5 Işık Ann "Di Di" Eve Cy
set catch next
hand "Di Di"
! load a
set target 120
deck remove 0
top = wild red
bots off
! new party
bot r5 basic
bot Işık basic
bot Ann basic
bot "Di Di" basic
bot Eve basic
bot Cy basic
bots on
version 1
deck remove 0
score r5 = 30
start
reset
players Ann "draw" r5
bot r5 simple
deck show 1
set wild-points 50
hand Ann = wild +4
! "draw": expect discards 1
set refill in-order
start
play yellow 3
! accept
deck stack wild, y1
Ann: play wild +4 yellow uno
deck add g5
reset
players r5 "Di Di" "draw" Bob
set wild-points 50
seed 509
set target 0
hand "draw" = wild +4, y7
save a
start
"Di Di": play blue 1
play wild +4 yellow
challenge four
r5: play yellow 5
deck add wild at 3
"Di Di": play blue 5
draw
log 0
Bob: play blue 1 uno
r5: play blue 8 uno
! expect discards 1
draw
"draw": draw
play blue 6 uno
Bob: log 0
play blue 4
! color red
! expect cards Bob 2
! next
"Di Di": play yellow 4
play red 4 uno
Bob: play red +2
play red +2 uno
expect score Bob 0
Bob: play red 6 uno
! "Di Di": wait
r5: play red 7
state
! Bob: expect direction forward
"Di Di": play red 1 uno
! pass
play red skip uno
play wild blue uno
view turn
! r5: hand "Di Di"
draw
deck size
"draw": draw
draw
draw
draw
draw
Bob: play blue 7
human r5
! Nobody: log 7
deck size
log 7
play green 7
! Nobody: expect score r5 0
play green 3 uno
view all
! play
compare g+2, wild
play green 6
play yellow 6
undo
Bob: play green 0
! hand Nobody
! "Di Di": green 0
! start
play green 1 uno
! catch "Di Di"
"Di Di": play yellow 1 uno
play yellow 7
"draw": log 0
deck add y7
! "draw": expect direction forward
play yellow 8
hand "draw"
draw
! wait
r5: play yellow 7
"Di Di": play yellow 4
draw
play yellow 2
r5: play green 2 uno
"Di Di": draw
play green reverse uno
draw
! expect turn "draw"
play green 5 uno
Bob: draw
Bob: play wild +4 yellow uno
! r5: challenge
challenge four
"Di Di": draw
draw
Bob: play yellow skip uno
draw
! Nobody: log 0
r5: draw
Bob: play yellow reverse uno
draw
! Bob: play
! "draw": wild +4
r5: play blue reverse
Bob: play yellow reverse uno
r5: draw
pass
expect exposed none
play red reverse
! red reverse
r5: play red 4
Bob: play red 9
"draw": play blue 9
"Di Di": play green 9
! r5: expect turn Nobody
deck size
play green 4
draw
Bob: play green reverse uno
view "draw"
draw
play green 3 uno
draw
"draw": play green 2
! challenge
Bob: draw
"Di Di": hand
r5: play green 7 uno
"Di Di": play blue 7 uno
"draw": play blue 3 uno
Bob: draw
Bob: play blue 2 uno
log 0
! challenge
! next
! blue 2
! r5: blue 2
r5: draw
"Di Di": compare wild, b5
! r7
"Di Di": play blue 2
play wild red uno
Bob: play red 7
version 1
! Bob: draw
! "Di Di": uno
deck size
draw
! wait
play red 6
undo
"Di Di": play red 6
new simple
reset
players Eve Cy
set catch next
! expect color red
! start
! start
expect exposed none
undo 5
play red 6 uno
new simple
! set stacking any
new simple
deck show 1
! auto
reset
set draw until-playable
compare wild, wild
players Zoë r5 Bob
set catch off
set stacking off
set jump-in off
! Zoë: expect cards r5 2
set seven-zero off
set draw until-playable
start
play wild blue uno
! accept
play blue 9
play wild red
! Zoë: play
legal
! wait
Zoë: play red 6 uno
r5: play red 2 uno
! expect discards 1
Bob: play red skip uno
draw
play red 5
Bob: draw
r5: legal
compare wild +4, wild +4
play red 7
Zoë: hand
! Bob: red 7
Zoë: play red +2
! uno
play yellow +2
play yellow 9
play yellow skip uno
! Nobody: uno
! r5: expect phase turn
! expect cards Bob 2
r5: play yellow 3
Bob: draw
play red 3 uno
! expect hand Bob = wild +4
Zoë: play green 3 uno
version 1
! expect turn Bob
r5: play green 5
play wild +4 green
draw
r5: play green 9
Bob: play wild +4 green uno
draw
r5: draw
r5: play green 1 uno
Bob: play green 8 uno
! Bob: expect winner none
play wild green
! Bob: challenge
r5: play wild +4 blue
challenge four
! start
play blue +2 uno
expect champion none
! catch
! wait
play blue 8
play blue 8 uno
undo
play blue reverse
! Nobody: hand
! expect cards Bob 2
play blue skip
play blue 8 uno
! uno
r5: play blue 2 uno
! r5: catch
play blue 9 uno
play blue 4 uno
! catch Zoë
bot Bob basic
r5: play red 4 uno
Zoë: play yellow 4
play green 0
Zoë: state
! Nobody: pass
Zoë: play wild +4 red uno
r5: play red 9
card wild +4
Zoë: play red skip
legal
! Bob: catch Zoë
undo 5
! Bob: expect color red
Zoë: play red 9
r5: play red 1
Zoë: play red skip uno
undo
Zoë: play red 7
r5: play yellow 7 uno
! next
! r5: expect score Bob 0
! set stacking any
play wild +4 yellow
! Bob: expect winner none
play yellow 2
play yellow 9
r5: play yellow 8
Zoë: play yellow reverse uno
view public
play yellow 5 uno
Zoë: draw
view all
Zoë: hand
! r5: wait
pass
play blue 1
Zoë: play blue 6
! start
score
! Bob: expect color red
play blue 1
Zoë: play blue 5 uno
r5: draw
pass
log 4
play green 5 uno
play green 0
! play
log 4
save a
play yellow 4
r5: play yellow 2 uno
! r5: expect exposed none
Zoë: play blue 2
play blue 7
Bob: log 0
draw
hand
save a
Zoë: play yellow 7 uno
view turn
draw
! Zoë: expect champion none
r5: play yellow 6 uno
