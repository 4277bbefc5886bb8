# One short round, typed in Spanish.
language es
reglas official
jugadores Lucía, Mateo y Carmen
mano Lucía = rojo 5, salto rojo, comodín +4
mano Mateo = 5 azul, verde dos
mano Carmen = siete amarillo, reversa amarilla
top = rojo 3
deck stack verde 9, verde 8, verde 7, verde 6, verde 4, verde 3, verde 1, amarillo 1, amarillo 2, amarillo 3, amarillo 4
empezar
Lucía: rojo 5
! (no-match) Mateo: v2
Mateo: juego el cinco azul
Carmen: atrapar
Carmen: robar
Lucía: comodin +4 rojo uno
Mateo: desafiar
puntos
mano Mateo
Carmen: robo una carta
Lucía: Salto Rojo
expect winner Lucía
