# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
set scoring winner
legal
expect pending 0
rules classic
set refill shuffle
score
set hand-size 2
players Bob Cy Zoë "draw"
! draw
legal
bot Zoë basic
set hand-size 7
! load a
set must-play on
hand Bob
bot "draw" simple
expect champion none
set hand-size 3
state
set catch off
bot Zoë basic
set four free
set target 0
Bob: hand
start
! Bob: accept
Bob: play yellow 9
! yellow 9
play wild red
! Cy: play
Cy: draw
! play
Bob: draw
Bob: play red 6
draw
Cy: pass
Bob: draw
Zoë: log 0
undo
! Bob: catch
Bob: draw
Cy: play blue 8 uno
Bob: play yellow 3
Cy: play yellow 7 uno
Bob: play green 3
deck shuffle
Cy: play green reverse uno
play green 9
! next
new simple
reset
players Eve "Di Di" Cy Uno
bots on
hand Cy = y2, wild
score "Di Di" = 30
legal
set catch anyone
legal
hand Uno = b5, wild, g7
set jump-in off
bot "Di Di" basic
set seven-zero on
deck stack wild, wild +4
set first-card number
! players Bob Cy "none" Uno Eve "draw"
set extra-wilds none
set jump-in on
set four challenge
start
Eve: draw
play wild yellow uno
! next
play wild green uno
play green 3
play wild red uno
log 0
! Nobody: color red
deck add wild +4
draw
Uno: play wild +4 red
Cy: leave
Eve: challenge four
Uno: draw
bots off
card wild +4
play yellow 3 uno
draw
play yellow 3
draw
draw
"Di Di": play yellow 5 uno
bots off
human Uno
draw
rematch
bots off
Cy: play red 1 uno
! "Di Di": catch "Di Di"
play wild +4 green uno
! load a
Eve: draw
"Di Di": play green 8
play green 9 uno
save a
expect winner none
view all
! start
play blue 9
play blue 7 swap Cy
play wild red uno
Cy: play red reverse
play blue reverse
play blue reverse uno
draw
play blue 1 uno
! color red
play blue 0
Cy: play blue skip
! Cy: deck show 1
undo 5
view "Di Di"
! expect turn Eve
play blue 5
! Cy: color red
Uno: play blue 0
draw
! expect cards Cy 2
"Di Di": play blue 1
Cy: draw
Cy: play blue 4
! "Di Di": wait
Uno: draw
Uno: pass
Eve: play blue skip uno
! y1
Cy: play yellow skip uno
Eve: draw
play yellow 8 uno
draw
expect winner none
Cy: draw
play yellow 7 swap Eve
! expect hand Cy = wild +4
deck remove 0
play yellow 6
"Di Di": play yellow +2 uno
play red +2
"Di Di": play red 5
Cy: play red 6
! Eve: expect winner none
! expect top wild
draw
play red reverse uno
! Eve: expect cards Cy 2
Uno: play red 8
play red 9
play red 4
play yellow 4 uno
draw
bot Uno random
view Uno
Cy: draw
play yellow 6 uno
"Di Di": play green 6 uno
Eve: play green 5
play green 2
! start
play green skip uno
undo
play green 0
expect pending 0
"Di Di": play green 3
Eve: draw
Eve: play wild +4 green
challenge uno
! pass
Uno: challenge four
Cy: draw
card b2
deck shuffle
play green 5 uno
! Uno: deck size
! expect direction forward
! challenge
log 0
! expect discards 1
! Eve: pass
"Di Di": play green skip uno
green skip
"Di Di": play red skip
! draw
deck add wild at 3
! deck stack g5, y1
next
Uno: play green 5 uno
expect phase turn
Eve: play green 6 uno
Uno: card rr
! Uno: wait
draw
state
log 7
play green 6 uno
Cy: play wild +4 red
Uno: draw
! Nobody: draw
Eve: draw
Eve: play red 0 uno
"Di Di": draw
play blue 0
Uno: play blue 9
expect pending 0
legal
Eve: play wild green uno
play wild +4 red
challenge four
draw
deck shuffle
! "Di Di": expect score Uno 0
Uno: draw
draw
! Eve: draw
! Uno: pass
pass
play red 6
draw
! Eve: red 6
draw
! Uno: deck size
play red 1 uno
play yellow 1
play yellow 6 uno
play yellow reverse
Cy: play yellow 9
play red 9
play green 9 uno
play green reverse uno
undo
view all
play green reverse uno
Eve: draw
expect exposed none
! play green reverse uno
! expect discards 1
draw
! wait
compare y2, wild +4
play green +2 uno
draw
! expect turn Eve
! Nobody: expect phase turn
play green 1 uno
Cy: play green 0
Uno: draw
! wait
play green reverse
Uno: play green 5
! wait
play green 4 uno
"Di Di": play yellow 4 uno
! "Di Di": pass
leave
! Eve: deck size
! Uno: expect cards Cy 2
draw
play yellow 2
play yellow 9
draw
play blue 9
play blue skip uno
expect exposed none
Cy: play blue 2 uno
"Di Di": draw
Uno: play blue skip uno
play green skip
! Cy: expect champion none
bots on
! wait
log 7
Cy: play green 2 uno
legal
Cy: play red 2
draw
deck remove 0
play red 6 uno
! "Di Di": expect exposed none
play blue 7 swap Uno uno
hand Uno
next
Cy: play blue 3
! Uno: color red
blue reverse
! catch Nobody
! wait
play yellow 8
Eve: log 4
! expect hand "Di Di" = b7
Cy: play red skip
draw
play red 0 uno
! red 2
Cy: play red 3 uno
! expect winner none
Cy: wait
play wild +4 blue
bots on
draw
Cy: draw
Cy: play wild blue uno
Cy: draw
Cy: draw
Cy: play blue 4
Cy: draw
play red 8 uno
load a
! Uno: catch
expect winner none
"Di Di": card b7
play blue 9 uno
play blue 7 swap "Di Di" uno
bots off
! uno
play yellow 7 swap Cy
expect pending 0
! next
play yellow 6
bots off
Uno: draw
! start
! play
deck add y1
! Nobody: accept
play wild yellow uno
! catch
play yellow +2 uno
Uno: play red +2
play red 4 uno
Cy: play red reverse uno
! "Di Di": pass
! wild
"Di Di": play red 5 uno
draw
pass
Uno: draw
play red 6 uno
play red reverse uno
Uno: play red 3 uno
Eve: play green 3 uno
"Di Di": play green 6
! expect cards Eve 2
