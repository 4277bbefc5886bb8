### Model-written translation of ../en/prompt.ftl.

prompt-welcome = ¡Hola! ¡A jugar al UNO!
prompt-rules = Reglas: { $rules }.
prompt-rules-changed = Reglas: { $rules }, con { $changes }.
prompt-how-to-begin = `nueva` empieza una partida contra bots, y `ayuda` explica el juego.
prompt-how-to-start = `empezar` reparte las cartas ({ $players }), y `ayuda` explica el juego.
prompt-player-called-and = Alguien se llama "and": en un archivo, escribe `jugadores Ana Luis Eva`.
prompt-unfinished = Tienes una partida a medias: `continuar` la retoma.
prompt-unfinished-round = Tienes una partida a medias ({ $players }, ronda { $round }): `continuar` la retoma.
prompt-without-init = Se empieza sin tu init.uno: { $error }

prompt-label-fetch = { $player }, presiona Enter
prompt-label-anyone = cualquiera
prompt-label-unseat = ¿Quitarlos de la mesa? (sí/no)

prompt-question = ¿{ $question }?
prompt-would-unseat = En la mesa están { $players }, y `nueva` sienta a una sola persona contra bots.
prompt-seats-kept-rematch = Conservan sus asientos; `revancha` les reparte otra partida.
prompt-seats-kept-start = Conservan sus asientos; `empezar` les reparte.
prompt-say-uno = Te queda una carta... ¡Rápido, di `uno`!
prompt-pass-keyboard = { $player-who ->
    [you] Toma el teclado
   *[other] Pásale el teclado a { $player }
}.
prompt-chance = Atrapa o cuélate ahora, o presiona Enter.
prompt-hands-hidden = Primero presiona solo Enter. Con las manos ocultas, solo funcionan `uno`, `atrapar`, `colarse`, `deshacer`, `guardar`, `puntos`, `ayuda` y `salir`.
prompt-earlier = Antes: { $event }

prompt-resumed = Aquí está tu partida.
prompt-game-kept = Tu partida queda guardada: `uno --resume{ $flags }` la retoma.
prompt-nothing-to-resume = no hay ninguna partida que continuar; `nueva` empieza una desde el programa
prompt-autosave-damaged = La copia automática { $path } está dañada, y se deja como está.
prompt-autosave-unloadable = Una copia automática no se puede cargar, y se deja como está: { $error }
prompt-autosave-failed = La partida no se puede guardar automáticamente: { $error }. { $advice }
prompt-autosave-failed-in = La partida no se puede guardar automáticamente en { $path }: { $error }. { $advice }
prompt-autosave-stays = Se conserva la última copia automática.
prompt-autosave-elsewhere = `guardar ARCHIVO` la guarda en otro lugar.
prompt-no-home = no hay carpeta personal

prompt-terminal-unusable = no se puede usar la terminal: { $error }
prompt-not-utf8 = Eso no era UTF-8; revisa la codificación de la terminal.
prompt-history-moved = El historial de { $path } está dañado; ahora es { $aside }.
prompt-history-damaged = El historial de { $path } está dañado; no se guardará ninguno.
prompt-history-not-kept = No se puede guardar el historial en { $path }: { $error }.

replay-nothing-dealt = en { $path } no se reparten cartas, así que no hay nada que reproducir
replay-how-to-step = Enter o `avanzar` hace la siguiente jugada, `volver` la deshace, e `ir TURNO` salta.
replay-how-to-view = `view NOMBRE` muestra solo las cartas de esa persona. Escribe una jugada para seguir desde ahí.
replay-heading = Jugada { $place } de { $last }: ronda { $round }, turno { $turn }.
replay-at-end = Aquí termina la partida.
replay-at-start = Este es el primer reparto.
replay-no-such-turn = La ronda { $round } solo llega al turno { $turn }.
replay-no-such-round = La partida va de la ronda { $first } a la { $last }.
replay-not-open = `uno replay ARCHIVO` abre una partida para verla paso a paso; aquí, `deshacer` anula una jugada.
replay-offer-retry = `reintentar 1` te deja probar otra vez esa jugada.
replay-review-first = Primero, `repasar` marca las jugadas que vale la pena reintentar.
replay-marked = El repaso marcó { $count } { $count ->
    [one] jugada
   *[other] jugadas
}.
replay-impossible = Esa partida no se puede reproducir.
replay-retry-heading = Ronda { $round }, turno { $turn }, otra vez. `deshacer` vuelve a la partida como estaba.

stats-title = { $player-who ->
    [you] Tus victorias
   *[other] Victorias de { $player }
}:
stats-title-of-text = Victorias de { $name }:
stats-against = contra
stats-rounds = rondas
stats-matches = partidas
stats-wins = { $won } de { $played }
stats-none = Aún no ha terminado ninguna ronda contra bots.
stats-unreadable = No se { $count ->
    [one] pudo leer { $count } línea
   *[other] pudieron leer { $count } líneas
} de { $path }.
stats-not-kept = Tus resultados no se pueden guardar en { $path }: { $error }.
stats-nowhere = tus resultados no se pueden guardar en este equipo

written-file = Se escribió { $path }.
written-starts = `uno { $path }` empieza con estas reglas, asientos y preferencias, y baraja de nuevo.
written-always-starts = Desde ahora, `uno` empieza con estas reglas, asientos y preferencias, y baraja de nuevo.
written-earlier = El archivo anterior es ahora { $path }.
written-holds-other = { $path } contiene otra cosa, así que no se toca; elige otro nombre
written-exists = { $path } ya existe; elige otro nombre
written-nothing-dealt = aún no se ha repartido, así que no hay partida que probar
written-golden = Se escribieron { $path } y su transcripción, que muestran todas las manos. `uno test { $quoted }` lo ejecuta.
written-lost = No conserva { $parts }; `guardar ARCHIVO` lo conserva todo.
written-lost-deck = los cambios en el mazo
written-lost-hands = las manos preparadas
written-lost-position = la posición
written-lost-top = la primera carta
written-lost-scores = los puntos iniciales
written-lost-dealer = quién reparte
written-lost-bots = los bots externos
written-lost-bots-off = `bots desactivar`
