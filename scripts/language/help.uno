# What the language says of itself.
help
help play
help stacking
help draw
help cards
! (unknown-topic) help stakcing
rules party
rules
