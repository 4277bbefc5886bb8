# In All Wild every card fits, no colour is named, and nothing is challenged.
load all-wild.uno
expect deck 112
players Ann Bob Cy
hand Ann = wild +4, wild target-two, wild
hand Bob = wild, wild
hand Cy = wild u-turn, wild miss-two, wild swap
top = wild pick-two
start
# The first card has no effect.
expect turn Ann
! (no-color-to-name) wild +4 red
wild +4
expect cards Bob 6
wild miss-two
expect turn Cy
wild u-turn uno
expect turn Bob
wild
wild target-two at Cy uno
expect cards Cy 3
wild swap with Ann
expect hand Cy = wild
