# `help` takes a card or a symbol, and passes over small words.
help +4
help me with wild draw four
help reverse
set seven-zero on
help red 7
help me
