# Each refusal names what is missing, and what to type.
players Ann Bob
! (bad-table) start
rules official
! (syntax) hand Ann = red 5 blue 2
! (syntax) hand Ann = wild blue 2
hand Ann = red 5, blue 2
top = red 3
start
! (unknown-command) Ann red 5
Ann: red 5
