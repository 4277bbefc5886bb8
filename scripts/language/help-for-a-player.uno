# A player is told only of what a player can use.
players Ann Bob Cy
Ann: help
Ann: help hand
Ann: help reset
Ann: help bots
! (not-started) Ann: draw
! (unknown-command) Ann: rest
! (unknown-command) rest
