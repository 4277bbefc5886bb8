# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
set wild-points 0
players "none" Uno "draw" Ann
hand Uno = g1, y0, b1, b7
top = wild red
hand "draw" = r7, wild +4
set must-play off
hand "draw" = wild +4, wild +4, b2
set target 120
set cards standard
bot Uno simple
set scoring lowest
top = wild
set extra-wilds none
start
log
"none": color yellow
bots on
draw
play wild +4 yellow
card wild
Ann: draw
play yellow 3
expect pending 0
! "none": play
"draw": play wild +4 blue
! next
draw
play blue 5
"draw": play blue 2
new simple
new simple
new simple
! next
! next
expect exposed none
new simple
new simple
log 7
reset
bots on
set refill in-order
rules party
players Eve Zoë Bob Uno Işık You
hand Bob = rr
set stacking any
! draw
hand Bob = wild
set hand-size 2
start
! play blue 9
! Bob: hand Nobody
! challenge
Eve: play blue 8
Zoë: play blue 5
play wild blue uno
! auto
reset
players You Uno "Di Di" Cy Işık Zoë
! next
start
play yellow skip
Cy: play wild +4 green uno
"Di Di": draw
Uno: play green 4
play green 3 uno
! Zoë: uno
Zoë: play red 3 uno
Işık: draw
deck remove 0
! expect hand You = yr
! Işık: hand Uno
Uno: log 7
! wait
Işık: play wild yellow
Cy: play wild blue uno
"Di Di": play wild +4 green uno
challenge four
! color red
Uno: play green skip uno
Zoë: play green 7
legal
play green 9
draw
! "Di Di": pass
! Işık: play
"Di Di": play wild blue
Uno: play blue 2
! Cy: deck size
! load a
play blue reverse uno
draw
play red reverse
Uno: play red 2
You: draw
! load a
play wild +4 green
challenge
! Işık: wait
! expect discards 1
Zoë: draw
Işık: play green 9
Cy: play green 8 uno
"Di Di": play green 7 uno
Uno: play red 7
log 4
You: play red 6 uno
undo 5
Işık: play green 9
! wait
Uno: card wild
! expect top wild +4
play green 8 uno
! You: accept
hand "Di Di"
deck add wild at 3
! Işık: expect phase turn
"Di Di": play green reverse
draw
Cy: play green +2 uno
! expect cards You 2
Zoë: draw
"Di Di": log 4
score
! "Di Di": pass
You: log 0
! expect turn "Di Di"
Zoë: play wild red uno
deck size
! challenge
deck add wild at 3
state
play red 6
Uno: play red 7 uno
! red 7
play wild +4 red
challenge four
Zoë: card g7
play red 1 uno
play red 5
play red 5
play blue 5
deck show 1
! Nobody: expect exposed none
Uno: draw
play blue 8 uno
play red 8
Işık: draw
play blue 8
! Uno: expect top b5
You: draw
score
You: play blue reverse
! catch Zoë
draw
bots on
Zoë: play blue 5 uno
play blue +2 uno
! next
play wild red
play red +2 uno
view all
log 4
Zoë: play red 9
play yellow 9
Cy: draw
You: log 7
deck clear
"Di Di": play yellow 4 uno
! catch
Uno: play red 4
view public
card r1
You: play red 0 uno
Zoë: play red 7
challenge uno
! expect direction forward
Işık: draw
Işık: play red 5 uno
! Cy: expect pending 0
! Zoë: draw
draw
play red 9
! pass
! load a
draw
play wild red uno
draw
! accept
bots on
! expect direction forward
! start
Zoë: play wild +4 red
expect color red
expect color red
Işık: draw
deck sort
! Uno: expect direction forward
! accept
Cy: play red +2
! "Di Di": deck size
draw
play red 3 uno
You: draw
You: play green 3 uno
! pass
Zoë: play green reverse uno
deck size
You: play green 1 uno
! accept
Uno: draw
! play
play red 1 uno
draw
Işık: play wild +4 yellow uno
challenge four
undo
Zoë: challenge four
draw
play yellow +2 uno
play yellow 4 uno
play yellow 5 uno
Işık: compare wild +4, ys
Işık: play wild +4 green
card wild +4
Zoë: challenge four
Zoë: draw
draw
Uno: play green 8 uno
draw
"Di Di": play green +2
log
draw
save a
! color red
play red +2
Uno: play red 5
"Di Di": draw
play wild red uno
Cy: play red reverse uno
draw
! Uno: catch Cy
! color red
log 7
play wild yellow uno
! Işık: wait
score
deck sort
! expect color red
Uno: play yellow 3
play yellow skip
You: log 4
Işık: play yellow 9
! "Di Di": play
Cy: play yellow 5
log 7
"Di Di": play yellow 2 uno
draw
Uno: play wild blue
! challenge
state
log 7
"Di Di": score
expect score Cy 0
play blue 1 uno
! blue 1
Zoë: draw
version 1
Zoë: play wild yellow
! next
Işık: play yellow +2
play yellow 3
Uno: play yellow 7 uno
draw
You: play yellow 5
Zoë: draw
Işık: play yellow 9 uno
play wild +4 yellow
challenge four
! Cy: wait
! set stacking any
play yellow 8
Uno: play blue 8
next
! Uno: wait
play wild +4 blue uno
draw
! next
play blue 5 uno
Işık: play blue 2
play blue 9
play wild +4 yellow
challenge
view public
play wild +4 blue
"Di Di": challenge four
hand Uno
play blue 6 uno
Cy: play yellow 6 uno
play yellow 5
! Zoë: expect direction forward
! You: expect exposed none
play yellow 7
play blue 7 uno
! expect turn "Di Di"
expect pending 0
deck remove 0
save a
Uno: play red 7 uno
! "Di Di": challenge
play red 6
Cy: play red reverse
! Zoë: red reverse
play yellow reverse uno
! Işık: expect direction forward
undo
! Uno: b5
! Işık: wild +4
! Uno: expect score Işık 0
"Di Di": draw
Uno: play red 8 uno
log 7
play red 0 uno
Zoë: play red 2 uno
Işık: play red 3
Cy: play red 5 uno
draw
draw
You: play red 2
! catch
play red +2 uno
Cy: play yellow +2 uno
play yellow skip uno
play blue skip
Cy: draw
play red skip uno
Uno: play red 5
draw
! expect cards "Di Di" 2
! Zoë: catch Uno
bots off
! expect winner none
! Cy: expect exposed none
! expect winner none
! catch You
! Uno: deck show 1
bots off
You: play yellow 5
compare wild, g1
draw
! draw
