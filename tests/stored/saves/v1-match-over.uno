version 1
rules party
set extra-wilds both
set hand-size 15
set target 300
set teams on
seed 19
bots off
players You Ada Ben Cleo Dev Eli
bot Ada hard
bot Ben hard
bot Cleo hard
bot Dev hard
bot Eli hard
dealer draw
start
Cleo: play blue 8
Ada: play blue 8
Ben: play blue 1
Ben: play blue 1
Cleo: play blue +2
Dev: draw
Dev: play blue +2
Eli: play yellow +2
You: play red +2
Ada: play red +2
Ben: play green +2
You: play green +2
Ada: draw
Ben: play green reverse
You: play green reverse
Ada: play green 7 swap Ben
Cleo: play green 7 swap You
Dev: play red 7 swap Ada
Ben: play red 7 swap Cleo
Cleo: play blue 7 swap Dev
Dev: play blue 7 swap Cleo
Eli: play blue 4
Cleo: play blue 4
Dev: play blue reverse
Cleo: play blue 3
Cleo: play blue 3
Ben: play blue 6
Ada: play blue 5
Eli: play blue 5
Dev: play green 5
Eli: play green 5
Dev: play green 3
You: play green 3
Eli: play green 1
Dev: play green 9
Ada: play green 9
You: play green 8
Ben: play green 8
Ada: play green skip
You: play green skip
Dev: play green 1
Cleo: play green 0
Ben: play yellow 0
Ada: play red 0
You: play red 1
Dev: play red 1
Cleo: play red skip
Dev: play red skip
Ben: play yellow skip
You: play yellow 8
You: play yellow 8
Eli: play yellow 1
Ben: play yellow 1
Ada: play yellow 9
You: play blue 9
Ben: play blue 9
Ada: draw
You: play blue reverse
Ada: play red reverse
Ada: play red reverse
Ben: play red 4
Dev: play red 4
Eli: play red 2
Eli: play red 2
You: play green 2
You: play green 2
Ada: draw
Ben: play green 4
Cleo: play green 4
Dev: play yellow 4
You: play yellow 4
Ada: play yellow +2
Ben: draw
Cleo: play yellow 3
Dev: play yellow 7 swap Ada
Cleo: play yellow 7 swap Dev
Dev: draw
Eli: play yellow 5
Ben: play yellow 5
Cleo: play yellow 6
You: play yellow 6
Ada: play blue 6
Ben: play blue skip
Eli: play blue skip
Ada: play wild +4 yellow
Ben: play wild +4 yellow
Cleo: draw
Dev: draw
Eli: play yellow reverse
You: play yellow reverse
Ada: play yellow 3
Cleo: play yellow 3
Dev: play wild swap blue with Ada
Eli: play blue 0
You: play wild red
Ada: play red 6
Cleo: play red 6
Dev: play red 3
You: play red 3 uno
Ada: play red 9
Eli: play red 9
You: draw
Ada: play wild yellow
Ben: draw
Cleo: play yellow 2
Cleo: play yellow 2 uno
Dev: play red 2
Dev: play red 2
Eli: play wild red
You: draw
Ada: play wild +4 yellow uno
Ben: draw
Cleo: draw
Dev: play yellow 9
Eli: play wild +4 green uno
You: draw
Ada: draw
Ben: play green +2
Cleo: draw
Dev: play green 7 swap Eli
Eli: play green 3
You: play green 6
Cleo: play green 6
Dev: play wild shuffle red
next
Ben: play green 2
Cleo: play green 9
Dev: play yellow 9
Ben: play yellow 9
Cleo: play red 9
You: play red 9
Ada: play red +2
Ben: play blue +2
Ada: play blue +2
Ben: play red +2
Cleo: draw
Dev: play yellow +2
Dev: play yellow +2
Eli: draw
You: play green +2
Ada: play green +2
Ben: draw
Cleo: play green 3
Eli: play green 3
You: play green 5
Ada: play green 8
Cleo: play green 8
Dev: play yellow 8
Ada: play yellow 8
Ben: play yellow 0
Cleo: play blue 0
Dev: play blue 2
You: play blue 2
Ada: play blue 6
Ada: play blue 6
Ben: play red 6
You: play red 6
Ada: play red 7 swap You
Dev: play red 7 swap Ada
Eli: play yellow 7 swap Dev
You: play yellow skip
Cleo: play yellow skip
Eli: play yellow 1
Dev: play yellow 1
Eli: play yellow 2
Ada: play yellow 2
Ben: play yellow reverse
Ada: play green reverse
Ben: play green 7 swap Eli
Eli: play green 7 swap Ben
You: play green 0
Ada: play green 1
Dev: play green 1
Eli: play red 1
Eli: play red 1
You: play red 4
Cleo: play red 4
Dev: play green 4
Cleo: play green 4
Dev: play green 5
Eli: play green 6
Ben: play green 6
Cleo: play green reverse
Ben: play green skip
You: play green skip
Dev: play blue skip
Ada: play blue skip
Eli: play blue 7 swap You
Eli: play blue 7 swap Ada
Dev: play blue 1
Ben: play blue 1
Ada: play blue 3
Cleo: play blue 3
Ben: play blue 4
Ada: draw
You: play blue 5
Cleo: play blue 5
Ben: play wild +4 yellow
Ada: draw
You: play yellow 3
Eli: play red 3
Ada: play red 3
You: play red 2
Eli: play red skip
Ada: play red skip
Eli: play red 5
You: play red 5
Eli: play yellow 5
Cleo: play yellow 5
Ben: play yellow reverse
Cleo: play wild red uno
Dev: play red 8
You: play red 8
Ada: play wild swap yellow with Ben
Ben: play yellow 7 swap Cleo
Cleo: play yellow skip
Eli: play yellow 3
You: play yellow 4
Eli: play yellow 4
You: play yellow 6
Cleo: play yellow 6
Dev: play wild +4 blue
Eli: draw
You: play blue reverse
You: play blue reverse
Ada: play wild +4 green
Ben: draw
Cleo: draw
Cleo: play green 1
Dev: play wild blue uno
Eli: play blue 8
Eli: play blue 8
You: play blue 9
Dev: play blue 9
bots on
