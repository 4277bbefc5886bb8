### Model-written translation of ../en/room.ftl.

lobby-unknown-room = ninguna sala tiene el código { $code }
lobby-unknown-room-advice = confírmalo con quien dirige la sala
lobby-bad-token = ningún asiento tiene esa clave: está mal escrita, se dejó el asiento o la sala se cerró
lobby-too-many-guesses = demasiados códigos incorrectos desde esta dirección; espera un minuto
lobby-server-full = este servidor está lleno, con { $count } { $count ->
    [one] sala
   *[other] salas
}
lobby-server-full-fix = aún puedes `entrar` en una
lobby-server-full-advice = entra en una sala, o prueba más tarde
lobby-too-many-rooms = desde esta dirección se han abierto demasiadas salas
lobby-too-many-rooms-fix = una sala se cierra cuando todos usan `retirarse`
lobby-too-many-rooms-advice = vuelve a una, o sal de ella para que se cierre
lobby-no-random-numbers = el servidor no tiene números aleatorios: { $error }
lobby-cannot-save = el servidor no puede guardar una sala nueva ({ $error })

room-welcome =
    Eres { $player }, en la sala { $code }. Tus amigos escriben `entrar { $code } NOMBRE`.
    Si se corta, conéctate de nuevo y escribe `volver { $token }`.
room-welcome-watcher = Estás mirando la sala { $code }. `entrar NOMBRE` te da un asiento.
room-locked = la sala está bloqueada
room-locked-advice = pide a quien la dirige que la desbloquee, o quédate mirando
room-full = la sala está llena, con { $count } jugadores
room-full-advice = pide a quien la dirige que quite a alguien, o quédate mirando
room-can-watch = puedes mirar con `watch { $code }`
room-too-many-watchers = una sala admite hasta { $count } espectadores
room-too-many-watchers-advice = prueba más tarde
room-joined-already = ya estás dentro
room-joined-already-fix = `renombrar NOMBRE` cambia tu nombre
room-called-you = en una sala nadie puede llamarse You
room-called-you-advice = di tu nombre
room-cannot-read = el servidor no puede leer el registro de esta sala

room-refused = No se puede: { $error }
room-question = { $label } ¿{ $answers }?
room-not-utf8 = esa línea no es texto UTF-8
room-several-lines = envía una sola línea en cada mensaje
room-bad-json = JSON incorrecto: { $error }
room-bad-json-fix = envía { $example }
room-too-fast = demasiado rápido; este servidor acepta { $count } { $count ->
    [one] línea
   *[other] líneas
} por segundo
room-too-much-chat = demasiados mensajes; espera un segundo
room-stale = la partida avanzó desde la actualización { $number }
room-stale-advice = mira otra vez
room-move-limit = una partida en una sala admite hasta { $count } jugadas
room-move-limit-fix = `revancha` empieza otra
room-move-limit-advice = empieza una partida nueva
room-unwritable = eso no se puede escribir en el registro
room-cannot-save = el servidor no puede guardar la partida ({ $error }), así que no se hizo nada
room-cannot-save-advice = inténtalo de nuevo en un momento

room-has-a-seat = { $player } ya tiene asiento
room-has-left = { $player } ya se fue
room-is-a-bot = { $player } es un bot
room-is-here = { $player } está aquí para jugar
room-is-here-fix = un nombre nuevo añade un bot
room-briefly-away = { $player } lleva ausente menos de un minuto
room-briefly-away-advice = dale tiempo para volver
room-heir-away = { $player } está ausente
room-heir-away-advice = elige a alguien que esté aquí
room-stays-host = solo sustituyes a { $player }, que sigue dirigiendo la sala
room-cannot-kick-host = solo sustituyes a { $player }, a quien no se puede expulsar
room-cannot-kick-host-advice = un bot puede jugar en su lugar
room-too-many-playouts = en una sala, `experto` admite hasta { $count } simulaciones

room-no-hints = en esta sala no hay pistas
room-no-hints-fix = quien la dirige puede permitirlas con `pistas activar`
room-study-dropped = una pista o un repaso se pierden si te desconectas
room-study-dropped-fix = no te desconectes hasta tener la respuesta
room-retry-not-alone = solo puedes reintentar una jugada si todos tus rivales son bots
room-retry-unreviewed = solo se puede reintentar una jugada de la ronda recién repasada
room-retry-unreviewed-fix = usa `repasar` cuando termine
room-retry-unmarked = el repaso marcó { $count } { $count ->
    [one] jugada
   *[other] jugadas
}
room-retry-other-players = los jugadores han cambiado desde esa jugada

room-away = { $player } está ausente.
room-returned = { $player } está de vuelta.
room-queued = { $player } llega y espera sus cartas.
room-renamed = { $other } ahora se llama { $player }.
room-rematch-asked = { $player } pide la revancha. Empezará cuando la pidan todos los que juegan.
room-deal-opened = Ahora cualquiera puede repartir la siguiente ronda.
room-kicked = Quien dirige la sala expulsa a { $player }.
room-left = { $player } sale de la sala.
room-host-changed = Ahora { $player } dirige la sala.
room-lock-on = La sala está bloqueada: nadie más puede sentarse.
room-lock-off = La sala está abierta a gente nueva.
room-clock-set = Un turno puede durar { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
}.
room-clock-off = No hay límite de tiempo.
room-pace-set = Los bots esperan { $ms } ms antes de cada jugada.
room-hints-on = Las pistas están activadas.
room-hints-off = Las pistas están desactivadas.
room-clock-warning = A { $player } le { $seconds ->
    [one] queda { $seconds } segundo
   *[other] quedan { $seconds } segundos
}.
room-timed-out = A { $player } se le acabó el tiempo.
room-retried = De vuelta al turno { $turn }, para probar otra vez.
room-reseated = La mesa queda lista para otra partida.

room-played-by-a-bot = Un bot juega por ti. Presiona Enter para recuperar tu asiento.
room-waiting-list = Esperando cartas: { $names }.
room-you-start = `empezar` reparte, `bot Ada fácil` añade un bot, y `ayuda` explica lo demás.
room-host-starts = Esperando a que { $player } reparta. `decir hola` escribe en el chat, y `ayuda` explica.
room-enter-deals = Enter reparte la siguiente ronda.
room-next-deals = `siguiente` reparte otra ronda.
room-host-deals = Esperando a que { $player } reparta la siguiente ronda.
room-you-rematch = `revancha` empieza otra partida, y `reglas MODO` cambia el juego.
room-host-rematches = La partida terminó; { $player } puede empezar otra.

room-heading = Sala { $code }:
room-heading-locked = Sala { $code }, bloqueada:
room-note-you = tú
room-note-host = dirige
room-note-away = ausente
room-note-waiting = en espera
room-note-left = se fue
room-note-bot = bot { $kind }
room-note-stand-in = juega en su lugar el bot { $kind }
room-settings = Reloj { $seconds } s, ritmo { $ms } ms, { $hints ->
    [yes] con
   *[no] sin
} pistas.
room-settings-no-clock = Sin reloj, ritmo { $ms } ms, { $hints ->
    [yes] con
   *[no] sin
} pistas.
room-watchers = { $count } { $count ->
    [one] persona
   *[other] personas
} mirando.

room-farewell-quit = ¡Hasta luego!
room-farewell-left = Saliste de la sala.
room-farewell-kicked = Quien dirige la sala te expulsó.
room-farewell-replaced = Tu asiento se usa ahora desde otra pantalla.
room-farewell-closed = La sala se cerró.
room-farewell-stopping = El servidor se está apagando.
room-farewell-too-late = No entraste a tiempo en una sala; conéctate de nuevo.
room-farewell-too-many = Esta dirección tiene demasiadas conexiones; cierra una primero.
room-farewell-too-fast = Demasiados pings; conéctate de nuevo.
room-farewell-wrong-codes = Demasiados códigos incorrectos; pide el correcto a quien dirige la sala y conéctate de nuevo.
room-farewell-not-http = Este puerto recibe líneas de UNO; la página está en el otro.

join-welcome = Eres { $player }, en la sala { $code }.
join-question = ¿{ $answers }?
join-not-sent = No se envió: aún no ha vuelto la conexión. `salir` deja de intentarlo.
join-lost = Se perdió la conexión: { $cause }.
join-no-answer = el servidor no responde
join-hung-up = el servidor cortó la conexión
join-strange-server = no habla como un servidor de salas de UNO, sino que dice `{ $text }`
join-not-back = el servidor no ha vuelto
join-may-be-lost = Puede que `{ $line }` no haya llegado.
join-trying-again = Intentando volver a entrar...
join-connected-again = Volvió la conexión.
join-cannot-play = no se puede jugar en { $server }: { $cause }
join-can-watch = { $cause }; con `--watch` en vez de un nombre puedes mirar
join-needs-a-name = añade tu nombre al final del comando
join-host-chooses = quien dirige la sala elige la semilla, las reglas y los bots
join-no-json = esto es una terminal interactiva; para JSON, conéctate al puerto de una sala y envía `json`
join-no-network = no se puede iniciar la red: { $error }
join-seat-kept = Conservas tu asiento: el mismo comando lo recupera.
join-seat-not-kept = No se puede guardar tu asiento para después de `salir`: { $error }.
join-no-home = no hay carpeta personal
join-seat-damaged = { $path } está dañado, o es de una versión posterior; no se toca.

host-open-here = La sala { $code } está abierta solo en este equipo. Para entrar:
host-open = La sala { $code } está abierta a la red local. Para entrar:
host-by-uno = uno join { $server }/{ $code } NOMBRE
host-by-nc = nc { $address } { $port }    y después    join { $code } NOMBRE
host-other-addresses = Si esa dirección falla, este equipo también es { $addresses }.
host-stays-open = La sala sigue abierta hasta que presiones Ctrl-C.
host-room-kept = La sala queda guardada: `{ $command }` la abre de nuevo.
host-room-not-kept = Esta sala no se puede guardar para `--resume`: { $error }.
host-no-folder = no se puede crear una carpeta para la sala: { $error }
host-unusable-folder = no se pueden guardar salas en { $path }: { $error }
host-nothing-to-resume = no hay ninguna sala que recuperar; `uno host` abre una nueva
