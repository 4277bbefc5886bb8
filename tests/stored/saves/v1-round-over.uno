version 1
rules classic
set scoring lowest
seed 16
bots off
players Ann Bob Cy
bot Ann hard
bot Bob easy
bot Cy basic
start
Cy: play yellow reverse
Ann: play yellow skip
Cy: play red skip
Bob: play red 9
Cy: play red 4
Ann: play red 2
Bob: play red 4
Cy: play wild +4 yellow
Ann: draw
Bob: draw
Cy: play yellow 6
Ann: play red 6
Bob: play red 8
Cy: play wild green uno
Ann: play green 8
Bob: play green reverse
Ann: play green +2
Bob: play green skip
Cy: play green 2
Bob: play green 6
Ann: play green skip
Bob: draw
Ann: play green 9
Cy: play yellow 9 uno
Bob: draw
Bob: play yellow 8
Ann: play yellow +2
Bob: play red +2
Cy: play blue +2
Ann: play wild +4 green
Cy: draw
Bob: draw
Ann: play green 9
Cy: play green 3
Bob: play blue 3
Ann: play red 3
Cy: play wild +4 blue
Bob: draw
Ann: draw
Ann: play blue 6
Cy: play blue 2
Bob: play blue 5
Ann: draw
Cy: play blue 8
Bob: play blue skip
Cy: play blue skip uno
Ann: draw
Cy: draw
Bob: play yellow skip
Cy: play yellow 4 uno
Bob: play yellow 4
Ann: play yellow 3
Cy: draw
Bob: play yellow 0
Ann: draw
Cy: draw
Bob: play yellow +2
Cy: draw
Bob: draw
Ann: play yellow 3
Cy: draw
Bob: draw
Ann: draw
Ann: pass
Cy: draw
Bob: draw
Ann: draw
Cy: draw
Bob: draw
Bob: play yellow 7
Ann: play green 7
Cy: play green 8
Bob: play green 4
Ann: play green +2
Bob: play blue +2
Cy: play blue 4
Bob: play blue 7
Ann: play red 7
Cy: play red 5
Bob: play green 5
Ann: challenge uno
Ann: play green 1
Cy: play red 1
Bob: play red 5
Ann: play red +2
Bob: draw
Ann: play red 1
Cy: play red reverse
Ann: play wild yellow
Bob: play yellow 5
Cy: play wild blue
Ann: draw
Bob: play blue 1 uno
Cy: play blue 9
Ann: play yellow 9
Bob: play yellow 7
next
Bob: play red 2
Cy: play yellow 2
Ann: play yellow skip
Cy: play green skip
Bob: play green 6
Cy: play green 7
Ann: play green 5
Bob: play green 4
Cy: draw
Cy: play red 4
Ann: play red +2
Cy: draw
Ann: play red skip
Cy: draw
Ann: play red reverse
Cy: play blue reverse
Ann: play red reverse uno
Cy: draw
Bob: play green reverse
Cy: draw
Ann: draw
Bob: play yellow reverse
Ann: play yellow 7 uno
Cy: play yellow 4
Bob: play yellow 3
Ann: draw
Cy: play yellow 8
Bob: play yellow +2
Cy: play yellow 2
Bob: draw
Bob: play yellow 9
Ann: draw
Cy: play blue 9
Bob: play blue reverse uno
Cy: play blue 7
Ann: play blue +2
Cy: play blue 8 uno
Ann: play blue 0
Bob: play blue 1
Cy: play red 1
bots on
