### Model-written translation of ../en/help.ftl.

help-aim =
    Gana quien primero juega todas sus cartas.
    Iguala el color o el símbolo de la mesa, juega un Comodín o roba.
help-standard-cards = Salto quita el turno al siguiente, +2 y +4 le hacen robar, y Reversa cambia el sentido.
help-how-to-play =
    Di UNO con tu penúltima carta: si te atrapan, robas.
    Quien gana suma las cartas que les quedan a los demás.
      rojo 5        juega esa carta
      comodín azul  juega y elige azul
      rojo 5 uno    juega y di UNO
      robar         toma una carta
      atrapar       alguien no dijo UNO
      desafiar      duda de un +4
help-basics = Escribe una carta, como `rojo 5`, o `robar`. Añade `uno` a tu penúltima carta.
help-more-for-the-table =
    `nueva` empieza una partida con bots; `nueva fácil` es más suave.
    Más: `ayuda comandos`, `ayuda cartas`, `ayuda bots`, `reglas`.
help-more-for-a-player = Más: `ayuda comandos`, `ayuda cartas`, `mano`, `reglas`.

help-commands = Todos los comandos:
help-group-moves = Jugadas
help-group-looking = Mirar
help-group-flow = Partida
help-group-setup = Preparar
help-group-room = Sala
help-group-yours = Lo tuyo
help-group-scripts = Guiones

help-not-in-a-room = Nadie puede usarlo en una sala.
help-for-the-host = Es para quien dirige la sala.
help-for-the-table = Es para quien dirige la mesa.
help-only-at-the-prompt = Solo funciona en la terminal.
help-examples = Por ejemplo: { $examples }

help-bots = Los niveles de los bots:
help-bots-with-example = Los niveles de los bots, como en `nueva fácil`:
help-bots-for-experiments = Para experimentar también están `random`, `basic` y `simple`.
help-rule-set = El modo { $set } admite de { $least } a { $most } jugadores.
help-option = { $option } (ahora { $value })
help-option-to-set = ajustar { $option } VALOR (ahora { $value })
help-option-range = Admite de { $least } a { $most }.
help-choices-sets = `reglas MODO` admite { $sets }.
help-choices-options = `ajustar OPCIÓN VALOR` admite estas, y `ayuda OPCIÓN` explica cada una:

card-help-writing = Una carta se escribe con su color y su símbolo, en cualquier orden:
card-help-examples =
    rojo 5           5 rojo, cinco rojo, el 5 rojo
    azul salto       salto azul, pierde turno azul
    verde reversa    reversa verde, cambio de sentido verde
    amarillo +2      +2 amarillo, amarillo roba dos
    comodín azul     azul comodín, cambio de color azul
    comodín +4 rojo  +4 rojo, comodín roba cuatro rojo
card-help-examples-no-mercy = rojo 5, rojo +4, azul salto total, verde descarte, comodín +10 rojo, +6 azul, ruleta
card-help-examples-flip = rojo 5, amarillo +1, verde flip, +2 azul, turquesa 5, rosa +5, morado salto total, comodín roba color naranja

card-help-standard-box = Las cartas de la caja normal:
card-help-no-mercy-box = Las cartas de No Mercy:
card-help-changed-box = Las cartas de esta caja:
card-help-light-side = El lado claro de Flip:
card-help-dark-side = El lado oscuro de Flip:
card-help-backs = Ves el dorso de las cartas de los demás y del mazo, pero nunca el de las tuyas.
card-help-mercy = Quien llegue robando a { $count } { $count ->
    [one] carta
   *[other] cartas
} queda fuera de la ronda.

card-help-fits = Va sobre una carta de su color o con su símbolo.
card-help-wild-fits = Va sobre cualquier carta.
card-help-name-color = Eliges el color.
card-help-challenge = Se puede desafiar.
card-help-rebound = Cambia el sentido; el siguiente roba { $count } (entre dos, robas tú).
card-help-nothing = No hace nada más.
card-help-reverse = El juego cambia de sentido.
card-help-others-draw = Todos los demás roban { $count }.
card-help-target-draws = Quien tú elijas roba { $count }.
card-help-you-draw = Robas { $count }.
card-help-swap = Cambias de mano con alguien.
card-help-rotate = Cada mano pasa al siguiente jugador.
card-help-shuffle = Se mezclan todas las manos.
card-help-discard-color = Con ella se van todas tus cartas de su color.
card-help-next-draws = El siguiente roba { $count }.
card-help-next-draws-until-color = El siguiente roba hasta sacar tu color.
card-help-skip = El siguiente pierde el turno.
card-help-skip-several = Los { $count } siguientes pierden el turno.
card-help-again = Vuelves a jugar.
card-help-roulette = El siguiente elige un color y roba hasta que salga.
card-help-flip = Todas las cartas se dan la vuelta.

card-help-define = `define` da a una carta hasta { $most } efectos, separados por `then`. Ocurren en ese orden.
card-help-define-last = Una carta también puede tener uno de estos, al final:

card-help-box-size = La caja tiene { $size } { $size ->
    [one] carta
   *[other] cartas
}.
card-help-kind = tipo
card-help-copies = copias
card-help-points = puntos
card-help-effects = efectos
card-help-changed = { $kind }: { $copies ->
    [0] sin copias
    [one] { $copies } copia de cada color
   *[other] { $copies } copias de cada color
}, { $points } { $points ->
    [one] punto
   *[other] puntos
}.
card-help-changed-wild = { $kind }: { $copies ->
    [0] sin copias
    [one] { $copies } copia
   *[other] { $copies } copias
}, { $points } { $points ->
    [one] punto
   *[other] puntos
}.

verb-play = Juega una carta; no hace falta escribir `jugar`. Un comodín lleva un color. Añade `uno` si te va a quedar una carta. Sin carta, juega la recién robada. Con `multiples`, `y` une cartas del mismo número.
verb-draw = Roba una carta, o las del castigo que te toca.
verb-pass = Quédate con la carta recién robada y termina el turno.
verb-color = Elige el color de un comodín destapado o de una Ruleta.
verb-uno = Di UNO justo antes de tu penúltima carta, o después, antes de que te atrapen.
verb-challenge = Atrapa a quien no dijo UNO, o desafía un Comodín Roba Cuatro. Si era un engaño, roba quien lo jugó; si no, robas tú esas cartas y dos más.
verb-catch = Atrapa a quien no dijo UNO: es lo mismo que `desafiar uno`.
verb-accept = Acepta el castigo que te toca.
verb-wait = Deja pasar la ocasión de atrapar o de colarte, para que los bots sigan.
verb-leave = Deja tu asiento; los demás siguen jugando.

verb-hand = Muestra una mano.
verb-hands = Muestra las cartas de todos y sus puntos, al terminar la ronda.
verb-state = Muestra la mesa.
verb-legal = Muestra las jugadas posibles.
verb-hint = Sugiere las mejores jugadas, según lo que puedes ver.
verb-review = Repasa la última ronda terminada: tu probabilidad de ganar, las jugadas que más costaron y la suerte.
verb-score = Muestra los puntos.
verb-rules = Muestra las reglas en uso.
verb-box = Muestra cada tipo de carta, con sus copias, puntos y efectos.
verb-log = Muestra lo ocurrido en esta ronda, o los últimos N sucesos de la partida.
verb-card = Muestra el código de acción y el valor de una carta.
verb-compare = Compara dos cartas por símbolo, por color y por ambos.
verb-help = Explica el juego, un comando, una opción, una carta, `cards` o `bots`.

verb-who = Muestra quién está aquí y los ajustes de la sala.
verb-join-room = Deja de mirar y toma asiento.
verb-say = Habla con toda la sala.
verb-options-room = Muestra las reglas de la casa que puede poner quien dirige la sala.
verb-rename-room = Cambia tu nombre.
verb-admit = Da cartas a alguien que espera, sin esperar al próximo reparto.
verb-host = Deja que otra persona dirija la sala.
verb-lock = Impide que se siente nadie más.
verb-unlock = Permite que la gente vuelva a sentarse.
verb-clock = Elige cuánto puede durar un turno, a partir del siguiente.
verb-pace-room = Elige cuánto esperan los bots antes de cada jugada.
verb-hints = Elige si se puede pedir una `pista`.
verb-json-room = Recibe las respuestas en JSON desde ahora.
verb-quit-room = Desconéctate sin perder tu asiento.

verb-new = Empieza una partida contra bots: tres asientos y nivel `medio`, si no dices otra cosa.
verb-resume = Continúa la última partida jugada en la terminal.
verb-rematch-room = Empieza otra partida; lo hace quien dirige la sala. Durante una ronda, los demás también deben pedirlo.
verb-rematch = Empieza otra partida con los mismos jugadores y las mismas reglas.
verb-next = Reparte la siguiente ronda.
verb-timeout = Juega por quien no responde, como haría el reloj de una sala: roba y pasa, o elige un color.
verb-abandon = Termina la partida sin que gane nadie.
verb-auto = Deja que los bots terminen la partida por todos.
verb-undo = Deshace el último comando que cambió la partida, y las respuestas de los bots.
verb-retry-room = Si solo juegas contra bots, vuelve a la jugada N de las que marcó `repasar`.
verb-retry = Vuelve a la jugada N de las que marcó el último `repasar`, y prueba otra.
verb-forward = Avanza N jugadas en una partida abierta con `uno replay`.
verb-back = Retrocede N jugadas en una partida abierta con `uno replay`.
verb-goto = Salta a un turno de una partida abierta con `uno replay`.
verb-save = Guarda la partida en un archivo. Si contiene otra partida no se toca, salvo que añadas `reemplazar`.
verb-load = Reemplaza la partida por una guardada.
verb-quit = Cierra el programa.

verb-rules-choose = Elige classic, official, simple, party, no-mercy o flip.
verb-set = Cambia una opción; `reglas` las muestra.
verb-define = Añade una carta tuya a la caja: un comodín, o una carta de cada color. `ayuda efectos` muestra lo que puede hacer.
verb-copies = Elige cuántas cartas de un tipo hay en la caja, por color si no es un comodín. El tipo puede ser de otra caja.
verb-points = Elige cuántos puntos vale un tipo de carta.
verb-seed = Elige cómo se baraja.
verb-players = Sienta a estas personas, en este orden.
verb-bot = Da un asiento a un bot; `ayuda bots` los muestra. En una sala, un nombre nuevo añade un asiento.
verb-human = Da un asiento a una persona.
verb-join = Sienta a una persona más, incluso durante una ronda, o trae de vuelta a quien se fue. Con `replacing`, ocupa el asiento de quien se fue, pero sin sus puntos.
verb-rename = Cambia el nombre de alguien.
verb-kick = Saca a alguien de la partida.
verb-dealer = Elige quién reparte primero, o sortéalo con las cartas.
verb-start = Reparte a quienes están en la mesa.
verb-reset = Vacía la mesa.

verb-name = Elige el nombre con el que te sienta `nueva`.
verb-pace = Elige cuánto se espera antes de cada jugada de un bot. Una tecla salta la espera.
verb-sort = Elige cómo se ordena tu mano.
verb-language = Elige el idioma en que lees y escribes, o muestra los que hay.
verb-stats = Muestra tus resultados contra cada nivel de bot.
verb-remember = Conserva las reglas, los asientos y tus preferencias para las próximas veces, o escríbelos en un archivo.

verb-golden = Escribe lo jugado como prueba de referencia, para `uno test`. Con `position`, la prueba empieza en este momento.
verb-position = Muestra las líneas que recrean este momento de la ronda, con todas las cartas.
verb-hand-arrange = Prepara una mano antes de `empezar`.
verb-score-arrange = Prepara una puntuación antes de `empezar`.
verb-top = Prepara la primera carta antes de `empezar`.
verb-turn = Fija de quién es el turno, para que `empezar` retome una ronda a medias. El resto de la posición se prepara igual, como muestra `position`.
verb-deck = Mira o edita el mazo. La posición 0 es la de arriba.
verb-bots = Pausa los bots, para escribir sus jugadas, o déjalos seguir.
verb-view = Elige de quién son los secretos que muestran las respuestas.
verb-expect-legal = Falla si estas no son exactamente las jugadas posibles de quien habla.
verb-expect = Falla si el hecho no se cumple. `! (CÓDIGO) COMANDO` falla si no se rechaza con ese código.
verb-version = Encabeza una partida guardada.

verb-join-lobby = Toma asiento en la sala de tus amigos.
verb-open = Crea una sala, que diriges tú.
verb-watch = Mira sin sentarte.
verb-back-lobby = Vuelve a tu asiento.
verb-options-lobby = Muestra las reglas que puede tener una sala.
verb-json-lobby = Recibe las respuestas en JSON desde ahora.
verb-help-lobby = Muestra esta lista.
verb-quit-lobby = Desconéctate.
