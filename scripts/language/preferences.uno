# Preferences are for the prompt. A script may set them, so that a file of house rules runs anywhere.
name Zoë
pace slow
sort number
pace
! (syntax) sort size
! (out-of-range) pace 60001

# `new` takes a rule set, a count and a level, in any order.
view public
set hand-size 2
new basic 2 official
expect cards Zoë 2

# These need the prompt's own files.
! (unknown-command) stats
! (unknown-command) remember
! (not-allowed) Zoë: pace off
