# Either extra wild can join the deck alone.
set extra-wilds swap
expect deck 109
! (not-in-deck) top = wild shuffle
set extra-wilds shuffle
expect deck 109
! (not-in-deck) top = wild swap
