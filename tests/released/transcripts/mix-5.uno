# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
rules simple
set seven-zero off
players Zoë r5 Ann
! hand Ann = r7, wild +4, b0
set extra-wilds shuffle
set four challenge
r5: leave
set drawn may-play
set drawn must-play
save a
start
Zoë: play yellow 5
log 7
Ann: play red 5
Zoë: play red 5 uno
! next
Ann: draw
Ann: play green 5
Zoë: play green 2
! wild +4
! Zoë: expect discards 1
play green 1
play green 4 uno
Ann: play green 3 uno
Zoë: play blue 3
! uno
! Zoë: expect phase turn
! expect hand Nobody = g1
! Ann: expect discards 1
Ann: play blue 1
! Zoë: expect top wild
Ann: leave
reset
players "none" Uno Eve
deck remove 0
! Eve: expect color red
hand Uno = wild +4, wild +4, g2
set refill shuffle
start
Uno: play wild +4 yellow
Eve: draw
! catch
play wild green uno
Uno: play green 2
play wild blue uno
"none": play blue 2 uno
play wild +4 blue
reset
rules classic
deck shuffle
set wild-points 50
! rules official
set must-play on
players You Işık r5 Eve
set four challenge
set uno-penalty 4
view all
set scoring elimination
bots off
new 4
bot Ada basic
bot Ben basic
bot Cleo basic
bots on
draw
! expect cards Ben 2
deck show 1
play blue reverse
You: play green 8
You: play red 5
Ada: log 7
You: play yellow 5 uno
card wild
! draw
next
You: play blue +2 uno
You: play red 3 uno
You: challenge four
hand You
play yellow 9
play green 6
expect champion none
play green 8
You: play red 6 uno
play yellow 5
play blue 7 uno
next
You: play blue 5 uno
draw
You: play red +2 uno
state
play yellow skip
state
You: play yellow 1
You: draw
You: play red reverse
! color red
view turn
play green 7
You: play blue 8
! expect score Cleo 0
! uno
You: play green 9
play green 1 uno
! draw
! draw
next
play wild +4 yellow
play yellow 7
expect pending 0
You: play green 4
You: play red 1 uno
play yellow 3
draw
! catch
You: pass
draw
play red +2
You: draw
deck add wild at 3
Ben: log 4
You: play blue 3 uno
play blue 7
You: play yellow 4 uno
! Cleo: expect turn Ben
You: play red 1 uno
You: draw
play blue 1 uno
next
bots on
! You: catch
load a
! expect cards Ann 2
! hand Ann = wild, gs, r7, g5
score
set drawn keep
set stacking any
! hand Ann = wild +4, r7
deck shuffle
Zoë: leave
! bot Nobody basic
bots off
new 4
bot "Player 1" basic
bot "Player 2" basic
bot "Player 3" basic
bot "Player 4" basic
bots on
reset
set cards standard
rules simple
! Ann: expect direction forward
players "draw" Cy Uno
start
! wait
expect discards 1
! wild
"draw": play red 2
! set stacking any
Cy: play red 4
Uno: play red 4 uno
"draw": draw
Cy: draw
play blue 4
! Cy: challenge
play blue 5 uno
Cy: play yellow 5
play yellow 4
! wait
play yellow 2 uno
Cy: play yellow 1 uno
Uno: draw
! uno
play green 1 uno
play blue 1
Uno: play blue 3 uno
expect exposed none
! next
play blue 5
play blue 3
! color red
card wild +4
play green 3
expect phase turn
play green 2
expect phase turn
bots off
Cy: play green 1 uno
! "draw": uno
! wait
play green 2 uno
play green 5
Cy: play green 4 uno
draw
undo
! wait
expect pending 0
Uno: draw
load a
undo 5
set refill in-order
! Ann: expect cards Ann 2
set draw one
players "draw" Işık Cy
! deck stack wild, wild
set cards standard
score
start
play wild green
state
play green 9
play green reverse uno
! Nobody: card b7
reset
! Ann: expect color red
players Bob Cy "none" Uno
set target 40
! next
start
! expect cards Uno 2
play wild yellow
log
! Cy: catch
! Cy: expect score Uno 0
draw
Uno: play yellow 3 uno
Bob: play yellow +2 uno
"none": draw
! next
! draw
! Bob: expect champion none
"none": pass
! uno
deck show 1
play yellow 5
Bob: play wild red uno
! expect hand "none" = wild +4
! pass
Cy: play red 8 uno
play red 7 uno
! next
expect color red
! challenge
draw
! "none": expect discards 1
! challenge
! wait
"none": legal
bots on
deck stack wild +4, wild
pass
Bob: play green 7 uno
Uno: leave
deck shuffle
play green 5
play green 7
play green 3
"none": score
play green 4 uno
play green 9
play blue 9 uno
Uno: state
Cy: play blue 8 uno
"none": play blue 5
! expect turn Uno
play blue reverse uno
! Bob: wait
draw
Cy: play blue 2 uno
Bob: draw
play blue 1
! play
"none": play blue 9 uno
draw
play yellow 9
draw
play yellow skip
play yellow 3 uno
"none": play yellow 7 uno
! next
! catch
! catch Cy
Cy: play yellow skip uno
state
"none": play yellow 9 uno
hand "none"
Cy: play yellow 5
Bob: draw
! "none": catch Uno
Bob: play yellow reverse uno
! start
! Uno: color red
Cy: play yellow 7 uno
draw
Bob: draw
draw
! Uno: draw
draw
draw
version 1
play yellow 6
draw
Cy: play wild +4 green
"none": draw
Bob: play green 9
Cy: play green 1 uno
"none": play green skip
Cy: play green reverse
reset
players You Zoë Eve
set wild-points 50
hand Zoë = wild +4
set cards standard
set wild-points 0
! hand Nobody = yr, wild +4, y7, b2
set target 40
start
card b7
Eve: draw
Zoë: play wild +4 red
! next
! auto
view public
rematch
play blue 1
! wait
Zoë: play wild +4 red uno
Eve: draw
deck shuffle
expect phase turn
undo
expect pending 0
You: play red 4 uno
view turn
play red reverse uno
You: play red 8
deck shuffle
Eve: play wild blue
expect winner none
! Zoë: expect top wild
draw
undo 5
! Zoë: accept
deck stack b1, wild +4
Zoë: play red +2 uno
! You: expect turn You
You: play red 3
Zoë: play red reverse
card wild
You: play red 8 uno
