version 1
rules official
set extra-wilds both
set target 90
set scoring elimination
set stacking any
set seven-zero on
seed 9
bots off
players A B C D E
bot A easy
bot B hard
bot C basic
bot D random
bot E simple
start
A: play blue 4
B: play blue +2
C: draw
D: play wild green
E: play green 4
A: play wild blue
B: play blue 5
C: play blue skip
E: play blue 9
A: play blue reverse
E: draw
D: draw
D: play blue 7 swap E
C: play blue 5
B: draw
A: play blue 9
E: draw
D: draw
D: play wild +4 green
C: draw
B: play green 7 swap A
A: play green reverse
B: play green 3
C: play green 9
D: play green 8
E: play green 0
A: play yellow 0
B: play yellow 1
C: play yellow 6
D: play wild +4 yellow uno
E: draw
A: play yellow 7 swap D
B: draw
B: play yellow 2
C: play yellow +2
D: play red +2
E: draw
A: play red 4
next
B: play green 4
C: play green 9
D: play green +2
A: play red +2
B: draw
C: play red reverse
B: play red 7 swap C
A: play wild red
D: play red skip
B: play red 4
A: play red 2
D: play red 5
C: play yellow 5
B: play yellow 3
A: play yellow 2
D: play yellow +2
C: draw
B: draw
A: draw
D: draw
C: play yellow 5
B: draw
A: draw
A: play yellow skip
C: play yellow reverse
D: play blue reverse
C: play blue 2
B: play blue 7 swap D
A: play blue 9
D: play blue 1
C: play blue 8
B: play blue 2
A: draw
A: play wild +4 red
D: draw
C: play red 4
B: draw
A: play red reverse
B: draw
C: play red 9
D: play wild red
A: play red 6 uno
B: draw
C: draw
D: play blue 6
A: draw
B: play blue +2
C: draw
D: play blue 3
A: draw
A: play blue 4
B: play blue 3
C: play yellow 3
D: draw
D: play yellow 6
A: draw
B: play yellow +2
C: draw
D: draw
D: play yellow 1
A: draw
A: play yellow 4
B: play yellow skip uno
D: play green skip
B: play green 8
next
C: play green 7 swap A
D: play wild shuffle green
A: play green skip
C: play green +2
D: draw
A: play green reverse
D: play green 6
C: play green 9
B: play green +2
A: draw
D: play green 2
C: play green 8
B: draw
A: draw
D: play wild swap red with A
C: play red 6
B: play red 7 swap C
A: play red 3
D: play yellow 3
C: play yellow +2
B: play wild +4 blue uno
A: challenge four
D: play blue reverse
A: play blue 9
B: play blue 3
bots on
