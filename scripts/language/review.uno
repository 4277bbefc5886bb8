# A review comes once the round is over, and judges one player's moves.
rules official
players Ann Bob
hand Ann = red skip, red 5
hand Bob = red 1
top = red 9
deck stack green 2
start
! (round-in-play) review Ann

# Ann could go out with the Skip and then the 5.
Ann: draw
Bob: red 1
! (ambiguous) review
! (not-allowed) Bob: review Ann
Ann: review
