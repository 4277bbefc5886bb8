### Model-written translation of ../en/events.ftl.

event-cut = { $player } { $player-who ->
    [you] sacas
   *[other] saca
} { $card } para ver quién reparte.
event-round-started = Ronda { $round }. { $player } { $player-who ->
    [you] repartes
   *[other] reparte
}.
event-holds = { $player } { $player-who ->
    [you] tienes
   *[other] tiene
} { $cards }.
event-buried = { $card } no puede abrir una ronda, y va debajo del mazo.
event-first-card = La primera carta es { $card }.

event-color-named = { $player } { $player-who ->
    [you] eliges
   *[other] elige
} { $color }.
event-jumped-in = ¡{ $player } { $player-who ->
    [you] te cuelas
   *[other] se cuela
}!
event-played = { $player } { $player-who ->
    [you] juegas
   *[other] juega
} { $card }.
event-drew-cards = { $player } { $player-who ->
    [you] robas
   *[other] roba
} { $cards }.
event-drew-count = { $player } { $player-who ->
    [you] robas
   *[other] roba
} { $count ->
    [one] una carta
   *[other] { $count } cartas
}.
event-drew-nothing = { $player } no { $player-who ->
    [you] robas
   *[other] roba
} nada, porque no quedan cartas.
event-drew-misfit = { $player } { $player-who ->
    [you] robas
   *[other] roba
} { $cards }, { $count ->
    [one] que no sirve
   *[other] y ninguna sirve
}.
event-passed = { $player } { $player-who ->
    [you] pasas
   *[other] pasa
}.
event-uno = ¡{ $player } { $player-who ->
    [you] dices
   *[other] dice
} UNO!
event-exposed = { $player } no { $player-who ->
    [you] has
   *[other] ha
} dicho UNO.
event-caught = { $player } { $player-who ->
    [you] atrapas a { $other }
   *[other] { $other-who ->
        [you] te atrapa
       *[other] atrapa a { $other }
    }
} por no decir UNO.
event-challenged = { $player } { $player-who ->
    [you] desafías a { $other }
   *[other] { $other-who ->
        [you] te desafía
       *[other] desafía a { $other }
    }
}: { $guilty ->
    [yes] era un engaño
   *[no] no era un engaño
}.
event-challenged-shown = { $player } { $player-who ->
    [you] desafías a { $other }
   *[other] { $other-who ->
        [you] te desafía
       *[other] desafía a { $other }
    }
}: { $guilty ->
    [yes] era un engaño
   *[no] no era un engaño
}. { $other } { $other-who ->
    [you] muestras
   *[other] muestra
} { $cards }.
event-left = { $player } { $player-who ->
    [you] te retiras y devuelves
   *[other] se retira y devuelve
} { $count } { $count ->
    [one] carta
   *[other] cartas
}.
event-joined = { $player } { $player-who ->
    [you] entras
   *[other] entra
} en la partida.

event-skipped = { $player } { $player-who ->
    [you] pierdes
   *[other] pierde
} el turno.
event-skipped-all = Los demás pierden el turno, y { $player-who ->
    [you] tú vuelves
   *[other] { $player } vuelve
} a jugar.
event-reversed = Ahora se juega en sentido { $direction ->
    [forward] normal
   *[reversed] contrario
}.
event-direction-changed = El juego cambia de sentido.
event-threatened = { $player-who ->
    [you] Te
   *[other] A { $player } le
} { $count ->
    [one] cae { $count } carta
   *[other] caen { $count } cartas
}.
event-threatened-until-color = { $player } { $player-who ->
    [you] debes
   *[other] debe
} robar hasta que salga ese color.
event-swapped = { $player } { $player-who ->
    [you] cambias
   *[other] cambia
} de mano { $other-who ->
    [you] contigo
   *[other] con { $other }
}.
event-rotated = Cada mano pasa al siguiente jugador.
event-shuffled = Se mezclan todas las manos y se reparten de nuevo.
event-received = { $player } { $player-who ->
    [you] recibes
   *[other] recibe
} { $cards }.
event-discarded = { $player } { $player-who ->
    [you] descartas
   *[other] descarta
} también { $card }.
event-revealed = { $player } { $player-who ->
    [you] destapas
   *[other] destapa
} { $card }.
event-turned-over = Todo pasa al lado { $side ->
    [light] claro
   *[dark] oscuro
}. La carta de la mesa es { $card }.
event-refilled = Los descartes reponen el mazo con { $count } { $count ->
    [one] carta
   *[other] cartas
}.

event-round-won = { $player } { $player-who ->
    [you] ganas
   *[other] gana
} la ronda.
event-blocked-no-cards = Nadie ha jugado ni robado: la ronda queda bloqueada.
event-blocked-turn-limit = Se llegó al límite de turnos: la ronda queda bloqueada.
event-scored = { $player } { $player-who ->
    [you] sumas
   *[other] suma
} { $points } { $points ->
    [one] punto
   *[other] puntos
}, y ya { $player-who ->
    [you] tienes
   *[other] tiene
} { $total }.
event-placed = { $player } { $player-who ->
    [you] terminas
   *[other] termina
} en el puesto { $place }.
event-knocked-out = { $player } { $player-who ->
    [you] quedas
   *[other] queda
} fuera de la ronda con { $count } { $count ->
    [one] carta
   *[other] cartas
}.
event-eliminated = { $player } { $player-who ->
    [you] quedas
   *[other] queda
} fuera de la partida.
event-match-drawn = La partida termina sin que gane nadie.
event-match-won = ¡{ $player } { $player-who ->
    [you] ganas
   *[other] gana
} la partida!
event-match-won-by-team = ¡{ $player-who ->
    [you] Tu equipo
   *[other] El equipo de { $player }
} gana la partida!

notice-rules = Reglas: { $rules }.
notice-rules-changed = Reglas: { $rules }, con { $changes }.
notice-rules-replace = Esto reemplaza lo elegido para { $options }.
notice-cards-help = `ayuda` explica qué hace cada carta.
notice-option = La opción { $option } queda en { $value }.
notice-box-dropped = Se descartan tus cambios en la caja.
notice-seeded = El mazo se baraja con la nueva semilla.

notice-seated = Jugadores: { $players }.
notice-left = { $player } { $player-who ->
    [you] te retiras
   *[other] se retira
}.
notice-joined = { $player } { $player-who ->
    [you] entras
   *[other] entra
}.
notice-renamed = { $player } ahora { $player-who ->
    [you] te llamas
   *[other] se llama
} { $other }.
notice-dealer = { $player } { $player-who ->
    [you] repartirás
   *[other] repartirá
}.
notice-dealer-by-cut = Repartirá quien saque la carta más alta.
notice-bot-plays = El bot { $bot } juega por { $player-who ->
    [you] ti
   *[other] { $player }
}.
notice-human-plays = Una persona juega por { $player-who ->
    [you] ti
   *[other] { $player }
}.
notice-bots-on = Los bots están activos.
notice-bots-held = Los bots están en pausa.
notice-view-of = Vista: { $player }.
notice-view = Vista: { $view ->
    [all] todo
    [public] pública
    [turn] quien tiene el turno
   *[other] { $view }
}.

notice-hand = { $player } { $player-who ->
    [you] tendrás
   *[other] tendrá
} { $count } { $count ->
    [one] carta
   *[other] cartas
}.
notice-hand-replaced = { $player } { $player-who ->
    [you] tendrás
   *[other] tendrá
} ahora { $count } { $count ->
    [one] carta
   *[other] cartas
}; la mano anterior va debajo del mazo.
notice-top = La primera carta será { $card }.
notice-score = { $player } { $player-who ->
    [you] empezarás
   *[other] empezará
} con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
notice-detail = Queda fijado `{ $field }` en la posición.
notice-deck = El mazo tiene { $count } { $count ->
    [one] carta
   *[other] cartas
}.
notice-reset = La mesa queda vacía.

notice-pace = Los bots esperan { $ms } ms antes de cada jugada.
notice-sort = Las manos se ordenan por { $order ->
    [number] número
   *[color] color
}.
notice-name = Con el próximo `nueva` jugarás como { $name }.
notice-undone = { $count ->
    [one] Se deshizo { $count } comando
   *[other] Se deshicieron { $count } comandos
}.
notice-saved = Se guardó { $file }.
notice-loaded = Se cargó { $file }.

notice-fault-start = El programa que juega por { $player-who ->
    [you] ti
   *[other] { $player }
} no arrancó.
notice-fault-timeout = El programa que juega por { $player-who ->
    [you] ti
   *[other] { $player }
} falló (tiempo agotado); random termina la ronda.
notice-fault-crash = El programa que juega por { $player-who ->
    [you] ti
   *[other] { $player }
} falló (cierre inesperado); random termina la ronda.
notice-fault-malformed = El programa que juega por { $player-who ->
    [you] ti
   *[other] { $player }
} falló (respuesta mal formada); random termina la ronda.
notice-fault-illegal = El programa que juega por { $player-who ->
    [you] ti
   *[other] { $player }
} falló (jugada no permitida); random termina la ronda.
notice-timed-out = { $player-who ->
    [you] Se te
   *[other] A { $player } se le
} acabó el tiempo.
notice-interrupted = Los bots se detuvieron; con `bots activar` siguen.
notice-interrupted-enter = Los bots se detuvieron; con Enter siguen.
