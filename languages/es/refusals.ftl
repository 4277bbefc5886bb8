### Model-written translation of ../en/refusals.ftl.

error-with-fix = { $cause }; { $fix }
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
error-did-you-mean = ¿querías decir `{ $near }`?

refusal-example-fix = escribe, por ejemplo, `{ $command }`
refusal-round-over-fix = `siguiente` reparte otra
refusal-match-over-fix = `revancha` empieza otra
refusal-out-of-match = { $player-who ->
    [you] estás
   *[other] { $player } está
} fuera de la partida
refusal-out-of-round = { $player-who ->
    [you] estás fuera de esta ronda, y vuelves
   *[other] { $player } está fuera de esta ronda, y vuelve
} en la próxima
refusal-last-card = no se puede terminar con { $card }
refusal-nothing-to-follow = no se puede jugar nada junto con { $card }
refusal-nothing-to-follow-fix = `y` es para un número normal, jugado en tu turno y no recién robado, si tienes otro igual
refusal-may-not-challenge = solo puede desafiar quien sigue: { $player-who ->
    [you] tú
   *[other] { $player }
}
refusal-whose-turn = { $player-who ->
    [you] te toca a ti
   *[other] le toca a { $player }
}
refusal-wait-fix = espera tu turno
refusal-wild-jump-in-fix = nadie puede colarse con un comodín
refusal-late-jump-in-fix = ya es tarde para colarse sobre esta carta
refusal-unlike-jump-in-fix = solo puedes colarte con una carta idéntica a la de la mesa
refusal-next-names-color = el color de { $card } lo elige el siguiente jugador
refusal-no-color-fix = no lo escribas
refusal-no-color-to-name-fix = para jugar una carta, escríbela como `{ $command }`, con el color después si es un comodín
refusal-card-not-held = { $card } no está en { $player-who ->
    [you] tu mano
   *[other] la mano de { $player }
}
refusal-no-match = { $card } no sirve sobre { $top }
refusal-answer-first = primero hay que responder a { $top }
refusal-at-stake = hay { $count ->
    [one] una carta
   *[other] { $count } cartas
} de castigo
refusal-bluff = no se puede jugar un { $wild } teniendo el color en juego
refusal-nothing-to-pass = solo puedes pasar después de robar
refusal-color-needed = { $cause }: { $colors }
refusal-aim-needed = con { $card } hay que elegir quién roba: { $players }
refusal-swap-needed = con { $card } hay que elegir con quién cambiar de mano: { $players }
refusal-bad-target-fix = puedes elegir: { $players }
refusal-no-swap = aquí { $card } no cambia manos
refusal-no-swap-fix = quita el nombre
refusal-no-call-fix = dilo con la jugada que te deja una carta, como en `rojo 5 uno`
refusal-no-one-exposed-fix = a nadie le falta decir UNO
refusal-no-challenge = no hay nada que desafiar
refusal-no-challenge-fix = hace falta que alguien olvide decir UNO
refusal-no-challenge-wild-fix = hace falta un { $wild } o que alguien olvide decir UNO
refusal-nothing-to-wait-for = no hay ocasión de atrapar ni de colarse que dejar pasar
refusal-may-not-catch = solo puede atrapar quien sigue: { $player-who ->
    [you] tú
   *[other] { $player }
}
refusal-self-catch = no puedes atraparte, pero sí decir `uno`
refusal-self-catch-fix = otra persona escribe `{ $name }: atrapar`

refusal-options-fix = puedes { $options }
refusal-option-play = jugar { $cards }
refusal-option-draw = robar
refusal-option-draw-penalty = robar el castigo
refusal-option-draw-to-color = robar hasta que salga el color
refusal-option-pass = pasar
refusal-option-challenge = desafiar

objection-not-started = aún no se ha repartido
objection-not-started-fix = prueba `nueva`, o `jugadores` y `empezar`
objection-not-started-room-fix = quien dirige la sala reparte con `empezar`
objection-lacks-colon = después del nombre van dos puntos
objection-lacks-colon-fix = escribe `{ $name }: { $command }`
objection-not-seated = aún no tienes cartas
objection-not-seated-advice = espera al próximo reparto
objection-not-in-a-room = nadie puede usar `{ $command }` en una sala
objection-not-in-a-room-fix = `ayuda comandos` muestra lo que se puede hacer
objection-other-form-fix = escribe `{ $command }`
objection-prompt-only = este comando solo funciona si lo escribes en la terminal
objection-unknown-topic = no hay ayuda sobre `{ $topic }`
objection-unknown-topic-fix = `ayuda comandos` muestra los comandos
objection-bots-seat = un bot juega por { $player-who ->
    [you] ti
   *[other] { $player }
}, así que nadie más puede hablar por ese asiento
objection-anothers-hand = { $player-who ->
    [you] no puedes
   *[other] { $player } no puede
} ver la mano de otra persona
objection-anothers-hand-watcher = quien solo mira no puede ver la mano de nadie
objection-hidden-hand = esta vista oculta esa mano
objection-hidden-hand-fix = `{ $name }: pista` pregunta en su nombre
objection-watcher = sin asiento solo se puede mirar
objection-watcher-fix = `entrar NOMBRE` te da un asiento
objection-watcher-advice = primero toma asiento
objection-host-only = solo puede hacerlo { $player }, que dirige la sala
objection-host-only-advice = pídeselo
objection-table-only = { $player-who ->
    [you] solo puedes
   *[other] { $player } solo puede
} jugar y mirar
objection-table-only-watcher = el público solo puede jugar y mirar
objection-table-only-fix = este comando es de quien dirige la mesa

objection-several-moves = eso puede ser { $commands }
objection-several-moves-fix = di cuál
objection-no-such-card = ahora no se puede jugar ninguna carta así
objection-cannot-jump-in = para colarse hace falta una carta idéntica a la de la mesa, fuera de turno
objection-no-jumping-in = con estas reglas no vale colarse
objection-who-jumps-in = di quién se cuela, como en `Ana: colarse`
objection-nothing-to-hint = ahora no hay nada que jugar, así que no hay pista
objection-no-round-over = una ronda se puede repasar cuando termina
objection-whose-review = ¿la ronda de quién? escribe `repasar NOMBRE`
objection-not-dealt-in = { $player-who ->
    [you] no jugaste
   *[other] { $player } no jugó
} la ronda { $round }
objection-two-callers = hay dos personas que pueden decir UNO
objection-two-callers-fix = escribe `{ $late }: uno` o `{ $early }: uno`
objection-who-leaves = nadie tiene el turno
objection-who-leaves-fix = di quién se retira, como en `Ana: retirarse`
objection-whose-hand = di de quién es la mano, como en `mano Ana`
objection-already-started-room = ya se repartió, y los ajustes no cambian hasta que termine la partida
objection-already-started-room-fix = `siguiente` reparte una ronda, y `revancha`, otra partida
objection-already-started = ya se repartió, y este comando es para preparar la partida
objection-already-started-fix = `reiniciar` vacía la mesa para poder usarlo
objection-hands-hidden = las manos se muestran al terminar la ronda
objection-hands-hidden-fix = `mano` muestra la tuya
objection-no-multiples = con estas reglas se juega una carta por turno
objection-no-multiples-fix = `ajustar multiples on` permite más
objection-two-challenges = hay dos desafíos posibles
objection-two-challenges-fix = escribe `desafiar uno` o `desafiar cuatro`
objection-nothing-drawn = no hay ninguna carta recién robada
objection-nothing-drawn-fix = di qué carta, como en `jugar rojo 5`
objection-not-exposed = { $player-who ->
    [you] no te
   *[other] a { $player } no le
} falta decir UNO
objection-no-penalty = no hay ningún castigo que aceptar
objection-no-penalty-fix = `robar` toma una carta
objection-nothing-to-undo = no hay nada que deshacer
objection-too-few-to-undo = solo se { $count ->
    [one] puede deshacer { $count } comando
   *[other] pueden deshacer { $count } comandos
}
objection-expectation-failed = se esperaba `{ $expected }`, pero la partida tiene `{ $actual }`

objection-still-playing = { $player-who ->
    [you] tu asiento
   *[other] el asiento de { $player }
} sigue en juego
objection-still-playing-fix = `expulsar` lo libera, y `persona` ocupa el de un bot
objection-has-left = { $player-who ->
    [you] te retiraste
   *[other] { $player } se retiró
} de la partida
objection-has-left-fix = con `entrar { $name }` vuelve a jugar
objection-too-many-players = en una mesa caben hasta { $most } jugadores, no { $asked }
objection-duplicate-name = { $player-who ->
    [you] ya tienes
   *[other] { $player } ya tiene
} asiento
objection-duplicate-name-fix = los nombres deben distinguirse por algo más que las mayúsculas
objection-look-alike = este nombre se parece { $player-who ->
    [you] al tuyo
   *[other] al de { $player }
}
objection-look-alike-advice = elige uno que se distinga bien
objection-invisible-name = un nombre debe tener algo visible
objection-unknown-player = aquí nadie se llama { $name }
objection-no-players-fix = `jugadores` sienta a la gente
objection-near-player-fix = ¿querías decir { $name }?
objection-unknown-player-fix = los jugadores son { $players }
objection-unknown-level = `{ $word }` no es un modo de juego ni un tipo de bot
objection-unknown-level-fix = `nueva` admite { $words }
objection-unknown-bot = no existe el bot `{ $word }`
objection-unknown-bot-listed = { $cause }, y `--bot NOMBRE=COMANDO` añade uno

objection-long-position = una línea de esta posición tendría más de { $most } bytes
objection-long-position-fix = pon nombres más cortos a tus cartas
objection-word-taken = `{ $word }` significa otra cosa en un comando, así que ninguna carta puede llamarse así
objection-word-taken-advice = elige otro nombre
objection-would-unseat = esto { $player-who ->
    [you] te quitaría el asiento, y ya tienes
   *[other] le quitaría el asiento a { $player }, que ya tiene
} preparados la mano, los puntos o el reparto
objection-would-unseat-fix = primero usa `reiniciar`
objection-would-rebuild-deck = esto volvería a formar el mazo, que ya se editó o se usó para repartir
objection-would-rebuild-deck-fix = escríbelo antes, o usa `reiniciar`
objection-no-position = el mazo no tiene posición { $index }
objection-no-position-fix = usa de 0 a { $last }
objection-empty-deck-fix = el mazo está vacío
objection-fixed-box-advice = primero elige otras reglas
objection-effect-not-last-advice = ponlo al final, y usa solo uno de esos
objection-effect-reserved-fix = `ayuda efectos` muestra los demás
objection-unknown-kind-fix = `define` crea una carta que haga lo mismo
objection-not-in-box-fix = `caja` muestra sus tipos, y `copies` añade los de otra caja
objection-too-many-cards-advice = primero quita algunas

seating-name-taken = aquí ya hay alguien con ese nombre
seating-name-taken-advice = elige otro
seating-playing-fix = elige otro nombre
seating-take-over-fix = `persona` ocupa el asiento de un bot
seating-join-rematch-fix = `revancha` empieza otra, en la que sí se puede entrar
seating-eliminated-fix = con `revancha` vuelven todos
seating-full-advice = quien dirige la sala puede quitar a alguien
seating-next-deal-advice = espera al próximo reparto
seating-next-match-advice = espera a la próxima partida

seating-no-players-fix = siéntalos con `jugadores Ana, Luis y Eva`, o prueba `nueva`
seating-one-player-fix = `entrar NOMBRE` sienta a alguien más
seating-classic-players-fix = escribe antes `reglas official`, que admite de 2 a 10
seating-many-players-fix = `expulsar NOMBRE` libera un asiento
seating-team-size-fix = `entrar NOMBRE` sienta a alguien más, o escribe `ajustar teams off`
seating-team-exits-fix = escribe `ajustar teams off`, o `ajustar places off` y `ajustar mercy 0`
seating-team-scoring-fix = escribe `ajustar scoring winner` o `ajustar teams off`
seating-small-box-fix = `copies 5 = 2` añade cartas de número, y `ajustar hand-size N` reparte menos
seating-small-deck-fix = `ajustar hand-size N` reparte menos, y `deck add` añade más
seating-position-fix = vuelve a escribir esa línea, o usa `deshacer`
seating-not-in-deck-fix = `deck add` añade otra
seating-round-in-play-fix = `siguiente` reparte cuando haya terminado
seating-match-over-fix = `revancha` empieza otra
seating-rule-fix = `reglas` muestra las opciones
seating-too-many-cards-fix = `deck remove` hace espacio
seating-needs-colors = una carta de la caja necesita colores, y ninguna tiene color
seating-needs-colors-fix = `copies TIPO = N` añade cartas de color, o quita esa carta
seating-needs-colors-advice = añade cartas de color, o quita esa carta

seating-room-few-players-fix = espera a tus amigos, o añade un bot con `bot Ada fácil`
seating-room-few-players-advice = invita a alguien, o añade un bot
seating-room-many-players-fix = quita a alguien con `expulsar`, o elige otras `reglas`
seating-room-many-players-advice = quita a alguien, o elige otras reglas
seating-room-team-size-fix = añade un bot con `bot Ada fácil`, o escribe `ajustar teams off`
seating-room-team-size-advice = añade un bot, o juega sin equipos
seating-room-team-rules = los equipos necesitan la puntuación normal, sin puestos ni eliminaciones
seating-room-team-rules-fix = escribe `ajustar teams off`
seating-room-team-rules-advice = juega sin equipos
seating-room-few-cards-fix = `ajustar hand-size N` reparte menos cartas
seating-room-few-cards-advice = reparte menos cartas, o pon más en la caja
