### Model-written translation of ../en/options.ftl.

set-official-title = Oficial
set-official = Las reglas de la caja, a 500 puntos.
set-classic-title = Clásico
set-classic = Como el Oficial, pero solo puede atraparte el siguiente, y los comodines valen 20.
set-party-title = Fiesta
set-party = Una ronda rápida: se acumulan castigos, se cambian manos y vale colarse.
set-no-mercy-title = No Mercy
set-no-mercy = Cartas más duras y castigos enormes. Con 25 cartas quedas fuera.
set-flip-title = Flip
set-flip = Cada carta tiene un lado claro y otro oscuro, más duro.
set-simple-title = Sencillo
set-simple = Solo los números del 1 al 5, para los más pequeños.

bot-easy = Juega cualquier carta y a veces olvida el UNO. Ideal para niños.
bot-medium = Juega con sensatez y nunca engaña. El rival habitual.
bot-hard = Recuerda lo jugado, cuida los puntos y engaña.
bot-expert = El más fuerte. Prevé jugadas, pero solo uno contra uno.

option-stacking = Si se puede responder a una carta de robar con otra.
option-stacking-off = El castigo no se puede pasar.
option-stacking-same = El castigo se puede pasar con una carta del mismo símbolo.
option-stacking-any = Como `same`, y además un +4 sobre un +2, o un +2 del color en juego sobre un +4.
option-stacking-twos = Como `same`, pero nunca con un comodín.
option-stacking-up = El castigo se puede pasar con una carta que haga robar igual o más.
label-stacking = Pasar un +2 o +4 con otro
label-stacking-off = No
label-stacking-same = +2 sobre +2, y +4 sobre +4
label-stacking-any = Cualquiera sobre cualquiera
label-stacking-twos = Solo +2 sobre +2
label-stacking-up = Con uno igual o mayor

option-draw = Cuántas cartas se roban cada vez.
option-draw-one = Se roba una carta.
option-draw-until-playable = Se roba hasta que una carta sirva.
label-draw = Al robar
label-draw-one = Tomas una carta
label-draw-until-playable = Sigues hasta que una sirva

option-seven-zero = Si el 7 y el 0 cambian las manos.
option-seven-zero-off = El 7 y el 0 son números normales.
option-seven-zero-on = Un 7 intercambia dos manos; un 0 pasa todas al siguiente.
option-seven-zero-seven = Un 7 intercambia dos manos; el 0 es un número normal.
option-seven-zero-zero = Un 0 pasa todas las manos al siguiente; el 7 es un número normal.
label-seven-zero = El 7 cambia manos, el 0 las rota
label-seven-zero-off = No
label-seven-zero-on = Sí
label-seven-zero-seven = Solo el 7
label-seven-zero-zero = Solo el 0

option-jump-in = Si se puede jugar una carta fuera de turno.
option-jump-in-off = Cada cual juega solo en su turno.
option-jump-in-on = Una carta idéntica a la de la mesa se puede jugar fuera de turno.
label-jump-in = Colarse con una carta idéntica
label-jump-in-off = No
label-jump-in-on = Sí

option-four = Qué pasa si se juega un Comodín Roba Cuatro teniendo el color en juego.
option-four-challenge = Un Comodín Roba Cuatro puede ser un engaño, y se puede desafiar.
option-four-strict = Un Comodín Roba Cuatro se rechaza si fuera un engaño.
option-four-free = Un Comodín Roba Cuatro se puede jugar siempre, y nunca se desafía.
label-four = Un +4 cuando tienes el color
label-four-challenge = Se puede desafiar
label-four-strict = Está prohibido
label-four-free = Siempre vale

option-target = Los puntos con que termina la partida; 0 es una sola ronda.
label-target = Puntos para terminar (0: una ronda)

option-rounds = Tras cuántas rondas gana la mejor puntuación; 0 es sin límite.
label-rounds = Máximo de rondas (0: sin límite)

option-hand-size = Cartas que se reparten a cada jugador.
label-hand-size = Cartas por persona

option-multiples = Si se pueden jugar juntos números iguales.
option-multiples-off = Se juega una carta por turno.
option-multiples-on = Se pueden jugar en un turno varias cartas del mismo número: `rojo 5 y azul 5`.
label-multiples = Jugar juntos números iguales
label-multiples-off = No
label-multiples-on = Sí

option-deflect = Si un Salto o una Reversa responden a un castigo acumulado.
option-deflect-off = Solo una carta de robar responde a un castigo acumulado.
option-deflect-on = Si se acumulan castigos, un Salto o una Reversa que sirva pasa el total.
label-deflect = Salto o Reversa pasan el castigo
label-deflect-off = No
label-deflect-on = Sí

option-teams = Si los asientos alternos forman equipo.
option-teams-off = Cada cual juega por su cuenta.
option-teams-on = Los asientos alternos forman equipo; requiere 4, 6, 8 o 10 jugadores y `scoring winner`.
label-teams = Jugar en dos equipos
label-teams-off = No
label-teams-on = Sí

option-scoring = Cómo se puntúa una ronda.
option-scoring-winner = Quien termina suma las cartas de los demás.
option-scoring-lowest = Cada cual suma sus cartas; gana el total más bajo.
option-scoring-elimination = Cada cual suma sus cartas, y queda fuera al llegar al límite.
label-scoring = Puntuación
label-scoring-winner = Quien gana se lleva los puntos
label-scoring-lowest = Gana el total más bajo
label-scoring-elimination = Fuera al llegar al límite

option-drawn = Qué pasa con una carta robada que sirve.
option-drawn-may-play = Una carta robada que sirve se puede jugar o guardar.
option-drawn-must-play = Una carta robada que sirve se debe jugar.
option-drawn-keep = La carta robada siempre se guarda.
option-drawn-ask = Como `may-play`, pero tras robar siempre se espera a `pasar`, para que nadie sepa si la carta sirve.
label-drawn = Una carta robada que sirve
label-drawn-may-play = Se puede jugar; si no sirve, pasas
label-drawn-must-play = Se debe jugar
label-drawn-keep = Se debe guardar
label-drawn-ask = Se puede jugar; nadie sabe si sirve

option-must-play = Si quien puede jugar debe hacerlo.
option-must-play-off = Se puede robar aunque se pueda jugar.
option-must-play-on = Quien puede jugar no puede robar.
label-must-play = Si puedes jugar, debes hacerlo
label-must-play-off = No
label-must-play-on = Sí

option-catch = Quién puede atrapar a quien no dijo UNO.
option-catch-next = Solo quien tiene el turno puede atrapar a quien no dijo UNO.
option-catch-anyone = Cualquiera puede atrapar a quien no dijo UNO.
option-catch-off = El UNO se dice automáticamente.
label-catch = Quién atrapa al que no dice UNO
label-catch-next = El siguiente
label-catch-anyone = Cualquiera
label-catch-off = Nadie

option-uno-penalty = Cartas que robas si te atrapan.
label-uno-penalty = Cartas si te atrapan

option-last-card = Con qué carta se puede terminar.
option-last-card-any = Cualquier carta puede ser la última.
option-last-card-no-wild = La última carta no puede ser un comodín.
option-last-card-number = La última carta debe ser un número.
label-last-card = Puedes terminar con
label-last-card-any = Cualquier carta
label-last-card-no-wild = Todas menos un comodín
label-last-card-number = Solo un número

option-last-draw = Si una carta de robar hace efecto cuando es la última.
option-last-draw-drawn = El siguiente roba aunque sea la última carta.
option-last-draw-void = Nadie roba por una última carta, y lo acumulado se anula.
label-last-draw = El siguiente roba por un +2 o +4 final
label-last-draw-drawn = Sí
label-last-draw-void = No

option-places = Si la ronda sigue cuando alguien termina.
option-places-off = La ronda acaba en cuanto alguien termina.
option-places-on = Se sigue por el segundo puesto y los demás, hasta que quede una sola persona.
label-places = Seguir por el segundo puesto
label-places-off = No
label-places-on = Sí

option-mercy = Con cuántas cartas se queda fuera de la ronda; 0 es nunca.
label-mercy = Cartas que te dejan fuera (0: nunca)

option-extra-wilds = Qué comodines que cambian manos se añaden a las cartas normales.
option-extra-wilds-none = Ningún comodín cambia manos.
option-extra-wilds-swap = Se añade un Comodín Cambio de Manos.
option-extra-wilds-shuffle = Se añade un Comodín Mezcla de Manos.
option-extra-wilds-both = Se añaden un Comodín Cambio de Manos y un Comodín Mezcla de Manos.
label-extra-wilds = Comodines extra
label-extra-wilds-none = Ninguno
label-extra-wilds-swap = Cambio de Manos
label-extra-wilds-shuffle = Mezcla de Manos
label-extra-wilds-both = Los dos

option-first-card = Qué carta puede abrir una ronda.
option-first-card-apply = La carta destapada hace su efecto.
option-first-card-number = Se destapan cartas hasta que sale un número.
label-first-card = La primera carta
label-first-card-apply = Hace su efecto
label-first-card-number = Siempre es un número

option-wild-points = Cuánto vale un Comodín o un Comodín Roba Cuatro.
label-wild-points = Puntos de un comodín

option-refill = Cómo forman los descartes el nuevo mazo.
option-refill-shuffle = Los descartes se barajan para reponer el mazo.
option-refill-in-order = Los descartes reponen el mazo, con el último arriba.
label-refill = Al acabarse el mazo, los descartes
label-refill-shuffle = Se barajan
label-refill-in-order = Quedan en orden

option-turn-limit = Tras cuántos turnos queda bloqueada una ronda.
label-turn-limit = Máximo de turnos por ronda

option-cards = Qué cartas hay en el mazo.
option-cards-standard = Las 108 cartas de la caja.
option-cards-numbers = Solo cartas de número, según `ranks` y `copies`.
option-cards-no-mercy = Las 168 cartas de UNO Show 'Em No Mercy.
option-cards-flip = Las 112 cartas de dos caras de UNO Flip.
label-cards = Las cartas
label-cards-standard = Las 108 de siempre
label-cards-numbers = Solo números
label-cards-no-mercy = No Mercy
label-cards-flip = Flip

option-ranks = El número más alto, con `cards numbers`.
label-ranks = Con solo números, el más alto

option-copies = Copias de cada carta, con `cards numbers`.
label-copies = Con solo números, copias de cada uno
