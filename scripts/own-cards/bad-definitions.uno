# Each mistake is named, and changes nothing.
rules official
! (bad-name) define wild = again
! (bad-name) define gr = again
! (bad-name) define teal = again
! (bad-name) define wild at = again
! (bad-name) define x1 = again
! (bad-name) define -x = again
! (syntax) define x = fly
! (limit) define x = skip 0
! (limit) define x = swap then rotate then shuffle then reverse then again
! (bad-value) define x = flip
! (bad-card) copies red 7 = 2
! (bad-card) copies flip = 2
! (bad-card) points +4 = 30
! (out-of-range) points skip = 1001
expect deck 108
copies wild = 151
! (limit) set extra-wilds swap
! (limit) define wild x = nothing
rules flip
! (not-allowed) define x = again
rules simple
! (not-allowed) copies 1 = 1
# A box that cannot be dealt is refused at the start.
rules official
set cards numbers
set ranks 1
copies 1 = 0
define wild sweep = discard color
copies wild sweep = 30
players Ann Bob
! (cannot-deal) start
define storm = nothing
! (cannot-deal) start
