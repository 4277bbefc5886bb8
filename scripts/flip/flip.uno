# A Flip turns every hand and both piles over. The back of the oldest discard comes up, with no effect.
rules flip
players Ann Bob Cy
hand Ann = red 1/pink 3, red 5/teal 5, yellow 2/teal 1
hand Bob = red flip/purple 3, blue 3/teal 2, blue 9/purple flip
hand Cy = green 1/orange flip, green 5/orange 7
top = red skip/orange +5
dealer Bob
start
expect turn Ann
red 1
red flip
expect side dark
expect top orange +5
expect pending 0
! (wrong-side) color red
# A dark Flip turns it all back.
orange flip uno
expect side light
expect top red flip
