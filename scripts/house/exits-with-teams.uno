# Teams cannot be played with a rule that takes players out of a round.
rules official
set teams on
set places on
players Ann Bob Cy Di
! (bad-table) start
