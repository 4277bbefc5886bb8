### Model-written translation of ../en/page.ftl.

page-language = Idioma
page-your-name = Tu nombre
page-join = Entrar
page-cancel = Cancelar
page-close = Cerrar
page-rules = Reglas
page-cards = { $count } { $count ->
    [one] carta
   *[other] cartas
}
page-points-short = { $count } pts
page-seconds-short = { $count } s
page-percent = { $number }%
page-quoted = “{ $text }”
page-sentence = { $clause }.

page-welcome = ¡A jugar al UNO!
page-join-room = Entrar en la sala { $code }
page-play-bots = Jugar contra bots
page-open-room = Abrir una sala para amigos
page-enter-code = O escribe el código de una sala
page-watch = Solo mirar
page-another-game = Otra partida
page-earlier-games = Partidas anteriores
page-carry-on = Seguir como { $name }
page-room-code = Sala { $code }
page-need-code = Escribe el código de la sala, o elige otra forma de jugar.
page-need-name = Primero escribe tu nombre.
page-default-name = Alguien
page-practice = Modo { $set }, nivel { $level } · Cambiar
page-practice-title = Contra bots
page-practice-bots = Bots
page-set-classic = Clásico
page-set-official = Oficial
page-set-simple = Sencillo
page-set-party = Fiesta
page-set-no-mercy = No Mercy
page-set-flip = Flip
page-level-easy = fácil
page-level-medium = medio
page-level-hard = difícil
page-level-expert = experto

page-connecting = Conectando con la partida…
page-unreachable = No hay conexión con el servidor. ¿Sigue encendido?
page-room-gone = Esa sala se cerró, o ya no tienes asiento en ella.
page-not-through = Eso aún no ha llegado…
page-offline-sent = Ahora no hay conexión. Cuando vuelva, mira si eso llegó.
page-offline-unsent = Ahora no hay conexión. Inténtalo de nuevo cuando vuelva.
page-stale = Alguien se te adelantó. Mira otra vez.
page-after-kicked = Aquí puedes empezar tu propia partida.
page-after-replaced = Sigue aquí para recuperarlo.
page-after-room-closed = Aquí puedes abrir otra.
page-after-gone = Pide el enlace a quien dirige la sala, o empieza una partida aquí.

page-show-room = Sala
page-show-chat = Chat
page-sound = Sonido y vibración
page-round = Ronda { $round }
page-watching = mirando
page-your-turn = ¡Te toca!
page-their-turn = Turno de { $name }
page-bot-plays-for-you = Un bot juega por ti

page-now-host = Ahora diriges tú la sala.
page-queued = { $name } entra en el próximo reparto. En Sala puedes darle cartas ya.
page-rematch-asked = { $name } quiere empezar de nuevo. Puedes aceptar en Sala.

page-players = Jugadores
page-note-you = tú
page-note-host = dirige
page-note-acting-host = dirige por ahora
page-note-away = ausente
page-note-waiting = en espera
page-note-bot = bot { $level }
page-bot-kind = Tipo de bot
page-add-bot = Añadir un bot
page-admit = Darle cartas ya
page-let-bot-play = Que juegue un bot
page-make-host = Cederle la sala
page-remove-bot = Quitar
page-send-out = Expulsar
page-host-keeps-seat = { $name } dirige la sala y conserva su asiento
page-ask-lock = ¿Bloquear la sala para que { $name } no pueda volver?
page-lock = Bloquear
page-watching-locked = Estás mirando. La sala está bloqueada.
page-watching-full = Estás mirando. La sala está llena.
page-take-seat = Sentarme

page-invite = Invita a tus amigos
page-qr = Código QR del enlace
page-scan = Escanea esto, o escribe el código
page-link = Enlace de la sala
page-copy = Copiar
page-copied = Enlace copiado.
page-room = Sala
page-clock = Tiempo por turno
page-clock-off = Sin límite
page-clock-seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}
page-clock-minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
page-pace = Ritmo de los bots
page-pace-slow = Lento
page-pace-normal = Normal
page-pace-fast = Rápido
page-hints = Pistas
page-hints-off = No
page-hints-on = Sí
page-newcomers = Gente nueva
page-newcomers-welcome = Puede entrar
page-newcomers-locked = No puede entrar
page-need-number = { $title }: escribe un número entero de { $least } a { $most }.
page-leave-room = Salir de la sala
page-ask-leave = ¿Salir de la sala y dejar tu asiento?
page-leave = Salir
page-start-over = Empezar de nuevo
page-ask-start-over = ¿Terminar esta partida y empezar otra?
page-agree-start-over = Acepto empezar de nuevo
page-others-must-agree = Los demás deben aceptar empezar de nuevo.
page-start = Empezar la partida
page-back-to-game = Volver a la partida
page-waiting-to-start = Esperando a que { $name } empiece…

page-game = Juego
page-match = Partida
page-match-points = A { $count } { $count ->
    [one] punto
   *[other] puntos
}
page-match-one-round = Una ronda
page-house-rules = Reglas de la casa
page-more-rules = Más reglas de la casa
page-more-rules-changed = Más reglas de la casa ({ $count } { $count ->
    [one] cambiada
   *[other] cambiadas
})
page-rules-dropped = Estas reglas tienen su propio ajuste para { $titles }.
page-box-dropped = Se descartan tus cambios en las cartas.
page-how-to-play = Cómo se juega
page-how-to-win = Quédate sin cartas antes que nadie. En tu turno, toca una carta levantada o roba.
page-how-to-call = Toca { $call } antes de quedarte con una carta, o te pueden atrapar.

page-own-cards = Tus propias cartas
page-box-name = Nombre de la carta
page-box-name-hint = Su nombre
page-box-colors = Sus colores
page-box-each-color = De cada color
page-box-effect-1 = Qué hace
page-box-effect-2 = Segundo efecto
page-box-effect-3 = Tercer efecto
page-box-effect-4 = Cuarto efecto
page-box-effect-number = { $effect }: N
page-box-and-then = Y después…
page-box-put = Ponerla en la caja
page-box-how-to-change = Para cambiar lo que hace una carta tuya, vuelve a ponerla con el mismo nombre.
page-box-need-name = Ponle a la carta un nombre con letras.
page-box-added = “{ $card }” ya está en la caja.
page-box-card = Carta
page-box-then = { $first }, y después { $next }
page-box-no-effect = Sin efecto
page-box-copies = Copias
page-box-copies-each = Copias de cada color
page-box-points = Puntos

page-call = ¡UNO!
page-catch = Atrapar
page-draw = Robar
page-draw-count = Robar { $count }
page-pass = Pasar
page-challenge = Desafiar
page-hint = Pista
page-take-back = Recuperar mi asiento

page-deck = Mazo { $count }
page-new-card = NUEVA
page-tag-place = puesto { $place }
page-tag-out = fuera
page-tag-bot-plays = juega bot
page-tag-away = ausente
page-tag-partner = tu equipo
page-tag-bot = bot
page-tag-no-call = ¡sin UNO!
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [one] carta
   *[other] cartas
}, { $points } { $points ->
    [one] punto
   *[other] puntos
}
page-seat-backs = { $facts }. Estos son sus dorsos:

page-table = La mesa
page-ring = Los jugadores
page-hand = Tu mano
page-top-card = Carta de la mesa
page-color-in-force = Color:
page-after-count = { $count ->
    [one] carta
   *[other] cartas
}
page-after-stake = cartas de castigo
page-on-turn = tiene el turno
page-clockwise = Se juega en el sentido del reloj
page-anticlockwise = Se juega en sentido contrario al reloj

page-bubble-uno = ¡UNO!
page-bubble-caught = ¡Te atrapé!
page-bubble-skipped = Pierde turno
page-bubble-jumped-in = ¡Me cuelo!
page-bubble-knocked-out = ¡Fuera!
page-bubble-timed-out = Sin tiempo
page-bubble-swapped = ¡Cambio!
page-bubble-bluff = ¡Engaño!
page-bubble-no-bluff = Sin engaño

page-ask-more = ¿Juegas otra carta { $kind } con ella?
page-one-more = Sí, una más
page-no-more = No, nada más
page-ask-color = ¿Qué color?
page-ask-who-draws = ¿Quién roba?
page-ask-swap = ¿Con quién cambias de mano?
page-no-one = Nadie
page-too-late = Ya es tarde para esa carta
page-cannot-draw = Ahora no puedes robar.
page-cannot-play = Esa no.
page-wait-for-turn = Espera tu turno.
page-hint-equal = Otra opción casi igual de buena: { $move }.
page-held-bluff = ¡Era un engaño! { $name } tenía estas:
page-held-no-bluff = No era un engaño. { $name } tenía estas:

page-kind-skip = salto
page-kind-skip-all = salto total
page-kind-reverse = reversa
page-kind-discard-all = descarte
page-kind-flip = flip
page-kind-roulette = ruleta
page-kind-swap = cambio
page-kind-shuffle = mezcla
page-spoken-draw = roba { $count }
page-spoken-draw-color = roba color
page-sign-wild = C
page-caption-skip-all = A TODOS
page-caption-reverse = REVERSA
page-caption-discard-all = DESCARTE
page-caption-flip = FLIP
page-caption-roulette = RULETA
page-caption-swap = CAMBIO
page-caption-shuffle = MEZCLA
page-caption-color = COLOR

page-scores = Puntos
page-no-one-wins-match = Nadie gana la partida
page-no-one-wins-round = Nadie gana la ronda { $round }
page-you-win-match = ¡Ganas la partida!
page-you-win-round = ¡Ganas la ronda { $round }!
page-team-wins-match = ¡Tu equipo gana la partida!
page-team-wins-round = ¡Tu equipo gana la ronda { $round }!
page-wins-match = { $name } gana la partida
page-wins-round = { $name } gana la ronda { $round }
page-last-at-table = Solo quedas tú en la mesa
page-ending-last-in = Los demás quedaron fuera de la ronda.
page-ending-blocked = La ronda no podía seguir.
page-ending-others-left = La partida terminó porque los demás se fueron.
page-ending-abandoned = La partida terminó al expulsar a alguien.
page-goal-points = Se juega a { $points } { $points ->
    [one] punto
   *[other] puntos
}{ $best ->
    [low] ; gana quien tenga menos.
   *[high] .
}
page-goal-rounds = Se juega a { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}{ $best ->
    [low] ; gana quien tenga menos puntos.
   *[high] .
}
page-goal-both = Se juega a { $points } { $points ->
    [one] punto
   *[other] puntos
} o { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}{ $best ->
    [low] ; gana quien tenga menos puntos.
   *[high] .
}
page-column-player = Nombre
page-column-round = Ronda
page-column-total = Total
page-place = Puesto { $place }
page-went-out = Terminó
page-knocked-out = Quedó fuera
page-left = Se fue
page-out-of-match = Fuera de la partida
page-waiting-for-seats = Esperando cartas: { $names }
page-waiting-to-deal = Esperando a que { $name } reparta…
page-next-round = Siguiente ronda
page-go-to-room = Ir a la sala
page-play-again = Otra partida
page-other-rules = Otras reglas
page-review = Repasar

page-reviewing = Repasando tus jugadas…
page-chance-round = Tu probabilidad de ganar la ronda
page-chance-match = Tu probabilidad de ganar la partida
page-review-top = Sobre
page-review-hand = con
page-retry = Probar otra vez

page-side = Historial y chat
page-log = Historial
page-chat = Chat
page-chat-hint = Di algo
page-chat-needs-seat = Siéntate para chatear
page-command = Comando
page-command-hint = Un comando, o ayuda
page-say = Enviar
page-run = Ejecutar
page-question = { $question } ¿{ $answers }?
