# Between two players, `reverse` skips only as a sole effect, and `skip N` goes round.
rules official
define spin = reverse
define storm = reverse then others draw 1
define leap = skip 2
players Ann Bob
hand Ann = red spin, red storm, red 1
hand Bob = red leap, blue 1, blue 2
top = red 9
start
red spin
expect turn Ann
red storm uno
expect turn Bob
red leap
expect turn Ann
