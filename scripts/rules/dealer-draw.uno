# The highest number deals, and the deal then passes one seat on.
set turn-limit 1
set drawn keep
set first-card number
view public
players Ann Bob Cy
dealer draw
start
draw
next
