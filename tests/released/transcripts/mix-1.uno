# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
players Bob "draw" Zoë Eve Uno "none"
set scoring winner
undo
hand Bob
top = wild red
start
undo 2
! expect direction forward
start
draw
Uno: play yellow 9 uno
! Uno: wait
Eve: play yellow 5 uno
save a
Zoë: play wild blue uno
play blue 2 uno
Bob: play blue 9
play blue 8 uno
Uno: play blue 4
! set stacking any
Eve: play wild +4 green uno
! Bob: b2
! next
view public
Zoë: challenge four
"draw": play green 4 uno
Bob: play green 3
! challenge
! green 3
"none": play green 7 uno
! challenge
Uno: play green 9 uno
play green 8
play wild yellow uno
play yellow 3
bot "none" Random
Bob: draw
pass
! next
! "none": red 3
draw
! Eve: expect phase turn
log 0
Eve: play red +2 uno
play red 7
play red 0 uno
Eve: play wild red uno
deck size
! next
Zoë: play wild +4 green uno
expect winner none
"draw": draw
Bob: draw
! Eve: uno
Bob: play green 1 uno
! expect hand "none" = wild +4
play blue 8 uno
draw
! "draw": catch
! Nobody: g1
play blue 3
"draw": play wild +4 blue
challenge four
Bob: play blue reverse
play blue skip
card wild
view Eve
draw
expect direction forward
expect phase turn
! Zoë: blue skip
deck add wild +4
play blue +2 uno
play yellow +2
"draw": log 4
! uno
deck stack wild, g1
expect direction forward
play wild +4 blue
Eve: draw
play blue 9 uno
draw
! next
"draw": play blue 1 uno
! "draw": uno
! wait
! "draw": color red
Zoë: play red 1
Eve: play red 8
Uno: draw
! "draw": expect exposed none
! b5
! start
Bob: play red 6 uno
"draw": play red 5 uno
Zoë: play red reverse uno
"draw": play red 2 uno
log 0
! Zoë: expect champion none
play yellow 2
Uno: play yellow 9 uno
play wild red uno
draw
! set stacking any
Zoë: play red 3 uno
"draw": play blue 3 uno
play blue 5 uno
! Uno: play
Uno: draw
load a
log 7
Zoë: play green 5
"draw": play green 4 uno
expect pending 0
Uno: log 7
deck shuffle
deck remove 0
hand "draw"
! accept
play green 3
compare wild +4, wild
undo 2
hand
Bob: play green 3 uno
! expect hand "draw" = wild +4
! next
! expect hand "draw" = b1
undo
draw
"none": play green 7
Uno: play green 9
Eve: play wild +4 red uno
Zoë: draw
"draw": play red 7
Bob: play red 6
"none": play red 7 uno
score
! "draw": pass
Uno: draw
play red 8 uno
Zoë: play wild +4 yellow
"draw": draw
! next
play yellow +2
Uno: play yellow 9 uno
hand Uno
"none": legal
! Eve: uno
! next
view public
expect winner none
deck show 1
card y7
play wild red
play wild yellow uno
! Uno: pass
play wild +4 green
challenge four
Bob: play green 3
undo 2
score
! wild +4
! Bob: wild +4
challenge four
! next
Bob: play green 3 uno
play red 3 uno
! "draw": expect color red
draw
Uno: play red reverse uno
"none": play red 5 uno
! expect discards 1
Bob: score
expect direction forward
play blue 5 uno
"draw": play blue 1
Eve: card b5
Zoë: play wild yellow
Eve: play yellow 5 uno
draw
! wild +4
"none": play yellow +2
! "draw": expect turn "none"
! Zoë: wait
"draw": play yellow 3
! Uno: color red
Zoë: play yellow 4
Eve: draw
Bob: log 7
! "none": expect score Zoë 0
Eve: play yellow 1
Uno: draw
play yellow 4 uno
"none": play yellow skip uno
"draw": play yellow 8
Zoë: play yellow 7
deck remove 0
draw
Uno: draw
compare wild, gr
Uno: play yellow 6
draw
! Uno: wait
play wild +4 yellow uno
"draw": challenge four
play yellow 3
draw
Uno: draw
"none": draw
! Nobody: state
Bob: play blue 3
"draw": play blue 2
Zoë: draw
deck show 1
play blue 7
state
! Zoë: uno
play blue 9 uno
! "draw": uno
play blue 8
play blue 9
play blue 1 uno
Zoë: draw
! "none": uno
Eve: draw
! b1
! "none": expect direction forward
Eve: pass
play blue 4
! start
! Zoë: wait
play blue 4 uno
deck shuffle
! deck stack g+2, g5
! Zoë: accept
save a
play blue 7
"draw": play yellow 7 uno
Zoë: play green 7
deck size
Eve: play green 8 uno
Uno: play green 4
play green 5
draw
! wait
"draw": play green 6
! "none": wait
play green skip uno
play green 9 uno
! Uno: catch "none"
expect pending 0
! Eve: expect score Zoë 0
play red 9
Bob: play red 0 uno
play red 1 uno
play red 8
! Bob: play
deck shuffle
Eve: play red 4
! color red
! red 4
! "draw": color red
! pass
! start
Uno: draw
draw
Bob: draw
! Bob: color red
play red 2 uno
Zoë: play red reverse
play red 3 uno
draw
pass
undo 2
draw
play blue 3 uno
! Eve: color red
log 7
! Bob: challenge
play blue 5 uno
! Nobody: deck size
! "draw": play
play blue 2
! Zoë: draw
! challenge
play blue skip uno
play green skip
draw
play blue skip
Eve: draw
pass
save a
view turn
Zoë: draw
! catch "none"
"draw": play red skip uno
"none": draw
play wild yellow uno
draw
play yellow skip
! next
state
Zoë: card g1
challenge uno
! expect discards 1
draw
Bob: draw
! Uno: pass
play red skip uno
score
Eve: play red 5 uno
undo
play red 5 uno
Zoë: draw
! "none": challenge
! challenge
! "none": expect score Bob 0
! "draw": wait
! expect top ys
"draw": play red 4
draw
! expect cards Uno 2
"none": play red 9 uno
next
! wait
play wild +4 green uno
! Eve: expect phase turn
Zoë: draw
Eve: card r2
Eve: play green 5
Uno: play green +2
expect score Zoë 0
expect exposed none
Bob: play wild +4 blue
draw
card g7
expect exposed none
play blue 1 uno
play blue 5 uno
! Eve: wait
Uno: play yellow 5
! "none": color red
! start
deck shuffle
"none": play yellow 7 uno
play yellow 4 uno
! expect cards "none" 2
play yellow 9
play yellow reverse
deck add wild at 3
