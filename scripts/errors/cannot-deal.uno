# A table that cannot be dealt is refused with the figures.
! (bad-table) start
! (bad-table) new 2
set hand-size 20
players A B C D E F
! (cannot-deal) start
set hand-size 1
players A B C
deck clear
deck add wild +4
deck add wild +4
deck add wild +4
deck add wild +4
! (cannot-deal) start
! (version) version 2
