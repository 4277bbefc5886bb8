# A prefix gives a player's rights and a player's view.
players Ann Bob Cy
hand Bob = blue 1, blue 2, blue 3
hand Cy = green 1, green 2, green 3
hand Ann = red 1, red 2, red 3
top = red 9
deck stack red 4
start
Ann: draw
Bob: state
Bob: log 2
Bob: legal
Ann: legal
! (not-allowed) Bob: hand Ann
! (not-allowed) Bob: deck show
! (not-allowed) Bob: save mine.uno
! (not-allowed) Bob: undo
! (syntax) Bob: Ann: pass
! (syntax) Bob:
{"as":"Ann","command":"pass"}
