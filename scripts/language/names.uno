# Names take any script and any case; a quoted word is never a keyword.
players Zoë "Player #1" "all" 太郎
view "all"
dealer ZOË
hand "player #1" = red 1
! (unknown-player) hand Zoe
! (bad-name) players "" Bob Cy
! (duplicate-name) players Straße STRASSE Cy
