# The box has 168 cards, none of them a plain Wild, and seats two to six.
rules no-mercy
deck size
card red +4
card wild roulette
! (bad-card) card wild
! (bad-card) card wild +4
players A B C D E F G
! (bad-table) start
