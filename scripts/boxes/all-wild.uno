# UNO All Wild, as in Mattel's sheet HHL33. The facts are second-hand, from digests of that sheet.
# No card has a colour, so none is named, and nothing is challenged.
rules official
copies 0 = 0
copies 1 = 0
copies 2 = 0
copies 3 = 0
copies 4 = 0
copies 5 = 0
copies 6 = 0
copies 7 = 0
copies 8 = 0
copies 9 = 0
copies +2 = 0
copies reverse = 0
copies skip = 0

copies wild = 54
points wild = 20

# Wild Reverse
define wild u-turn = reverse
copies wild u-turn = 14
points wild u-turn = 50

# Wild Skip
define wild miss = skip
copies wild miss = 14
points wild miss = 50

# Wild Skip Two
define wild miss-two = skip 2
copies wild miss-two = 6
points wild miss-two = 50

# Wild Draw Two
define wild pick-two = next draws 2
copies wild pick-two = 10
points wild pick-two = 50

# Wild Draw Four
copies wild +4 = 6
points wild +4 = 50

# Wild Targeted Draw Two
define wild target-two = target draws 2
copies wild target-two = 4
points wild target-two = 50

# Wild Forced Swap
copies wild swap = 4
points wild swap = 50
