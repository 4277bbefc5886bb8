# A typo is never guessed at, but the likely word is offered.
! (unknown-command) plya red 5
! (bad-card) play rde 5
! (bad-card) gren skip
! (syntax) draw two red
! (syntax) rules oficial
! (unknown-option) set stackng same
! (bad-value) set stacking sme
! (bad-value) set hand-size 21
! (syntax) deck shwo
! (syntax) seed -1
! (syntax) players Ann "Bob
players Ann Bob Cy
! (unknown-bot) bot Bob randon
! (unknown-player) dealer Anne
