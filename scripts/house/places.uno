# Play goes on for the places. The first out wins, and scores what is held at the end.
rules official
set places on
players Ann Bob Cy Di
hand Ann = red skip
hand Bob = blue 1, blue 2
hand Cy = red +2
hand Di = red 4
top = red 9
deck stack green 1, green 2
start
red skip
! (not-playing) Ann: draw
# A last draw card is drawn at once, and costs the turn.
red +2
expect turn Bob
expect places Ann, Cy
Bob: leave
expect winner Ann
expect score Ann 7
