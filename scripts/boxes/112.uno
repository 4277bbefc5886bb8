# The box of 112 cards, as in Mattel's sheets 42003 and GDJ85. The facts are second-hand, from digests of those sheets.
rules official

# Some boxes have a Wild Swap Hands instead. For one of those, write `wild swap` here.
copies wild shuffle = 1

# The three blank wilds. Put your family's rule in place of `nothing`; `help effects` lists what it can be.
define wild blank = nothing
copies wild blank = 3
points wild blank = 40
