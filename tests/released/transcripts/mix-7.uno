# Random commands under random rules. Release 0.1.0 wrote the transcripts beside this file.
rules official
rules official
players r5 Ann You
start
expect pending 0
play red 6 uno
! Ann: expect score r5 0
deck size
! Ann: uno
! wait
reset
players "none" Eve Bob "draw"
set draw until-playable
dealer Bob
start
"none": play wild blue uno
! wild
undo
"none": draw
! catch
play blue 4
Eve: draw
Eve: play blue 3 uno
play yellow 3
! "none": expect winner none
! "draw": expect score "none" 0
! wild
play wild green
! Nobody: y5
"none": play wild +4 yellow uno
Eve: challenge four
! expect hand "none" = gr
Eve: play yellow reverse uno
play wild +4 yellow uno
"draw": challenge four
draw
play yellow 1
Bob: play yellow 5 uno
! expect direction forward
play blue 5
play green 5 uno
undo 2
Eve: play blue 5 uno
log 4
score
expect score "draw" 0
play wild red
log 4
save a
deck show 1
play wild +4 red
! expect pending 0
Bob: challenge four
play red +2 uno
"none": play wild +4 blue uno
! Bob: expect score "none" 0
"draw": draw
draw
play blue 4 uno
Eve: play blue 5 uno
play wild blue
"none": log 4
! wait
play blue 3
! Bob: wild +4
log 7
Bob: play red 3
play red 6
play red reverse uno
! Eve: expect pending 0
play red 3
! Bob: expect hand "none" = wild
play red 2
! expect top br
! play
"draw": play blue 2 uno
"none": play yellow 2 uno
Eve: draw
play yellow 2
Bob: legal
Bob: play yellow 6
! Bob: expect cards "draw" 2
play yellow 3 uno
"none": play yellow 8
draw
play yellow 8
! "draw": expect winner none
play green 8 uno
"draw": play green 0 uno
deck add wild at 3
play green 4
! Bob: catch
! Nobody: expect phase turn
deck shuffle
! pass
card wild
Eve: play green 9 uno
! play
Bob: play green 5 uno
"draw": play green 7 uno
play red 7
view turn
play blue 7
draw
Bob: play wild red uno
play red 9
"none": play red skip uno
play red 4
! Eve: expect direction forward
! "none": wait
play red 4
"none": play red 7 uno
play blue 7
draw
card y7
! "draw": color red
! set stacking any
! wait
Bob: play wild blue
! "none": catch Eve
play blue 0
play red 0 uno
Eve: play red 9
Bob: draw
play red 6 uno
state
state
play red 1 uno
draw
! Nobody: expect cards "none" 2
play red 2 uno
draw
! wait
! Eve: draw
play green 2
Bob: play green 8
"draw": play green +2
! Eve: expect champion none
! wait
! uno
play green 7
deck add wild at 3
play green 2 uno
! Eve: catch
"draw": play green 1 uno
"none": play green 1
bot "none" Random
state
draw
! next
Eve: play green reverse
"draw": state
Bob: play green +2 uno
"draw": play green 9 uno
play green 6
undo 5
Eve: play green skip
undo 5
! Bob: expect exposed none
! "draw": wait
expect champion none
play green 6 uno
play green 9 uno
leave
play green skip
"draw": draw
! Eve: expect turn "draw"
play green reverse
! expect hand "draw" = wild +4
! catch
play green +2 uno
play green 1
Bob: play yellow 1 uno
draw
log 0
deck show 1
! wait
Eve: play wild red uno
play red +2 uno
draw
legal
Eve: play red 8 uno
! "none": catch Eve
draw
! expect cards "none" 2
"draw": pass
Bob: play red reverse
! catch "none"
deck show 1
! uno
play blue reverse uno
play blue 2 uno
Eve: play blue 9 uno
"draw": log 7
"draw": play blue 9 uno
draw
Bob: play blue 8 uno
Eve: play blue 6
"draw": play blue 1 uno
Bob: play red 1 uno
draw
Eve: play wild blue uno
! Eve: expect color red
expect champion none
deck clear
log 7
play blue 6
Bob: play yellow 6 uno
Eve: play yellow skip
! next
card wild
play red skip
"draw": draw
"draw": play red 1 uno
Bob: play red 5 uno
play green 5
play green 3
Bob: play green 2
deck shuffle
! Eve: expect phase turn
! "none": uno
Eve: play green skip
Bob: draw
play wild yellow
play yellow 4 uno
play yellow +2 uno
! expect cards Eve 2
play yellow 9
"none": score
play yellow 4
! Nobody: expect champion none
draw
play yellow 6 uno
Eve: play yellow 7
play yellow +2
play yellow 7 uno
play yellow 9
Bob: play yellow 0
play yellow reverse uno
! "none": yellow reverse
expect score Bob 0
Bob: play yellow skip uno
log 4
play yellow 5
draw
play yellow skip
! uno
! expect color red
! Eve: pass
view all
! "draw": expect direction forward
play blue skip uno
"draw": play blue skip uno
play red skip
draw
! draw
play yellow skip uno
"draw": draw
"draw": play yellow +2 uno
expect direction forward
log 7
undo 2
! start
"draw": draw
play yellow +2
draw
! yellow +2
play yellow 5
deck show 1
! play
"draw": draw
play yellow skip uno
Bob: draw
"none": state
Eve: hand
! challenge
Bob: play yellow 7
! deck stack wild +4, b1
draw
! "none": catch
! expect cards Bob 2
pass
undo
"draw": play wild red uno
! expect hand "none" = wild +4
log 0
draw
play red skip
play red 5 uno
! Bob: expect hand "draw" = y0
legal
! accept
Eve: play yellow 5
play green 5
! play
save a
draw
"draw": play red 5 uno
! next
Eve: draw
deck sort
play yellow 5
play red 5 uno
"draw": draw
play red skip uno
Bob: play red 1 uno
state
play blue 1 uno
Eve: play blue skip
! "none": uno
! catch
version 1
play blue reverse
draw
Bob: pass
play blue 6
! Bob: expect discards 1
"draw": play blue 8
deck show 1
play wild green
play green skip uno
Bob: play green 1 uno
play green 6
bots on
! expect color red
! Eve: expect exposed none
"draw": draw
play green 5
play green 2 uno
draw
! Nobody: wait
expect score "none" 0
Eve: pass
Eve: log
"draw": draw
play green 6
! Eve: y2
bots off
play green 3
deck add wild at 3
! Nobody: wait
Eve: play green skip
Bob: draw
view public
play green 1 uno
card wild
play red 1 uno
draw
"draw": play wild yellow
draw
