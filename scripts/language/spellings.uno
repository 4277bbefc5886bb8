# One grammar reads a card however it is typed.
card r5
card 5 red
card Red-5
card [5:Red]
card green five
card rr
card skip blue
card yd2
card plus2 yellow
card [Draw Two:Yellow]
card w
card wild draw four
card r2
! (bad-card) card red 10
! (bad-card) card black 5
! (syntax) card wild wild
compare red 5, blue 5
compare wild, green skip
