# One short round, typed in Italian.
language it
regole official
giocatori Giulia, Marco e Niccolò
mano Giulia = rosso 5, rosso salta, jolly +4
mano Marco = 5 blu, verde due
mano Niccolò = giallo 7, cambio giro giallo
top = rosso 3
deck stack verde 9, verde 8, verde 7, verde 6, verde 4, verde 3, verde 1, giallo 1, giallo 2, giallo 3, giallo 4
inizia
Giulia: gioco il cinque rosso
! (no-match) Marco: verde 2
Marco: b5
Niccolò: becca
Niccolò: pesca
Giulia: jolly +4 rosso uno
Marco: sfido
punteggio
mano Marco
Niccolò: pesco una carta
Giulia: Salta Giro rosso
expect winner Giulia
