### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = esto no se entiende
syntax-unknown-command = no existe el comando `{ $word }`
syntax-unknown-command-fix = `ayuda` los muestra
syntax-unknown-command-room-fix = `decir TEXTO` escribe en el chat, y `ayuda` explica el juego
syntax-unknown-command-lobby-fix = primero `entrar CÓDIGO NOMBRE`, o bien `open NOMBRE` para crear tu sala
syntax-unknown-option-fix = `reglas` las muestra
syntax-out-of-range = `{ $found }` está fuera de los límites
syntax-out-of-range-fix = usa de { $low } a { $high }

syntax-unknown-kind = `{ $text }` no es un tipo de carta
syntax-unknown-kind-fix = escríbelo sin color, como `7`, `salto` o `comodín +4`, o créalo antes con `define`
syntax-not-in-box = { $edition ->
    [standard] la caja normal
    [no-mercy] No Mercy
    [flip] Flip
   *[changed] esta caja
} no tiene `{ $card }`
syntax-not-in-box-fix = `ayuda cartas` muestra lo que tiene
syntax-not-in-box-wilds-fix = sus comodines son { $cards }
syntax-not-in-box-pairs-fix = tiene { $cards }
syntax-wrong-side = está en juego el lado { $side ->
    [dark] oscuro
   *[light] claro
}
syntax-wrong-side-face-fix = escribe la carta por su cara { $side ->
    [dark] oscura
   *[light] clara
}, o entera, como `rojo 5/turquesa 5`
syntax-wrong-side-color-fix = elige { $colors }
syntax-second-face = aquí solo se escribe una cara
syntax-second-face-fix = quita la otra
syntax-color-on-back = en un dorso no se elige color
syntax-color-on-back-fix = quita el color
syntax-color-on-wild = aquí un comodín no lleva color
syntax-color-on-wild-fix = quita el color, o pon una coma entre las dos cartas
syntax-missing-comma = falta una coma entre dos cartas
syntax-missing-comma-fix = escríbelas así: `rojo 5, azul 2`
syntax-card-after-draw = no va nada después de `robar`, que ya toma todo el castigo
syntax-card-after-draw-fix = `{ $command }` juega esa carta

syntax-blank-name = un nombre no puede estar en blanco
syntax-control-in-name = un nombre no puede llevar caracteres de control
syntax-long-name = un nombre puede tener hasta { $most } caracteres
syntax-long-chat = una línea del chat puede tener hasta { $most } caracteres
syntax-unclosed-quote = estas comillas no se cierran
syntax-unclosed-quote-fix = añade `"` después del nombre
syntax-bad-escape = entre comillas, los únicos escapes son `\"` y `\\`
syntax-second-speaker = un comando habla por una sola persona
syntax-second-speaker-fix = quita el segundo nombre
syntax-speaker-in-room = en una sala solo hablas por ti
syntax-speaker-in-room-fix = quita el nombre

syntax-bad-json = JSON incorrecto: { $cause }
syntax-bad-envelope = a este JSON le falta `as` o `command`
syntax-envelope-fix = un programa anfitrión envía { $example }

syntax-control = aquí hay un carácter de control (U+{ $code }), como los de los códigos de color y los archivos binarios
syntax-control-fix = quítalo
syntax-long-line = esta línea tiene más de { $most } bytes
syntax-not-utf8 = el byte 0x{ $byte } no es UTF-8: puede ser Windows-1252 u otra codificación
syntax-nul = esta línea tiene un NUL, como pasa en UTF-32, y en UTF-16 sin marca de orden de bytes
syntax-not-utf16 = esta línea no es UTF-16 válido
syntax-encoding-fix = guarda el archivo como UTF-8

syntax-expected-command = se esperaba un comando
syntax-expected-move = se esperaba una jugada
syntax-expected-end = se esperaba el final del comando
syntax-expected-card = se esperaba una carta, como `rojo 5`
syntax-expected-second-card = se esperaba una coma y otra carta
syntax-expected-kind = se esperaba un tipo de carta, como `salto`
syntax-expected-new-kind = se esperaba un nombre para la carta
syntax-expected-effect = se esperaba un efecto, como `others draw 2`
syntax-expected-number = se esperaba un número entero
syntax-expected-name = se esperaba el nombre de un jugador
syntax-expected-file-name = se esperaba un nombre de archivo
syntax-expected-bot-kind = se esperaba un tipo de bot
syntax-expected-option = se esperaba una opción
syntax-expected-equals = se esperaba `=`
syntax-expected-topic = se esperaba un tema
syntax-expected-room-code = se esperaba el código de la sala
syntax-expected-token = se esperaba tu clave
syntax-expected-chat = se esperaba algo que decir
syntax-expected-choice = se esperaba { $choices }
syntax-found-instead = { $expected }, no `{ $found }`
syntax-expected-effect-fix = `ayuda efectos` los muestra
syntax-usage-fix = escribe `{ $usage }`
