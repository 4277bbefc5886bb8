# A typo is never guessed at, but the likely word is offered.
! plya red 5
! play rde 5
! gren skip
! draw two red
! rules oficial
! set stackng same
! set stacking sme
! set hand-size 21
! deck shwo
! seed -1
! players Ann "Bob
players Ann Bob Cy
! bot Bob randon
! dealer Anne
