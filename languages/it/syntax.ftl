### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = non riesco a leggerlo
syntax-unknown-command = il comando `{ $word }` non esiste
syntax-unknown-command-fix = `aiuto` li elenca
syntax-unknown-command-room-fix = `messaggio TESTO` scrive in chat, e `aiuto` spiega il gioco
syntax-unknown-command-lobby-fix = prima `entra CODICE NOME`, o `open NOME` per una stanza tua
syntax-unknown-option-fix = `regole` le elenca
syntax-out-of-range = `{ $found }` è fuori dai limiti
syntax-out-of-range-fix = usa un numero da { $low } a { $high }

syntax-unknown-kind = `{ $text }` non è un tipo di carta
syntax-unknown-kind-fix = scrivilo senza colore, come `7`, `salta` o `jolly +4`, o prima crealo con `define`
syntax-not-in-box = { $edition ->
    [standard] la scatola normale non ha `{ $card }`
    [no-mercy] No Mercy non ha `{ $card }`
    [flip] Flip non ha `{ $card }`
   *[changed] questa scatola non ha `{ $card }`
}
syntax-not-in-box-fix = `aiuto carte` elenca quello che c'è
syntax-not-in-box-wilds-fix = i suoi jolly sono { $cards }
syntax-not-in-box-pairs-fix = ha { $cards }
syntax-wrong-side = { $side ->
    [dark] si gioca sul lato scuro
   *[light] si gioca sul lato chiaro
}
syntax-wrong-side-face-fix = scrivi la faccia { $side ->
    [dark] scura
   *[light] chiara
} della carta, o tutte e due come in `rosso 5/turchese 5`
syntax-wrong-side-color-fix = scegli { $colors }
syntax-second-face = qui si scrive una faccia sola
syntax-second-face-fix = togli l'altra
syntax-color-on-back = per il retro non si sceglie un colore
syntax-color-on-back-fix = togli il colore
syntax-color-on-wild = qui un jolly non ha colore
syntax-color-on-wild-fix = togli il colore, o metti una virgola tra le due carte
syntax-missing-comma = manca una virgola tra due carte
syntax-missing-comma-fix = scrivile come `rosso 5, blu 2`
syntax-card-after-draw = dopo `pesca` non va niente: prende già tutta la penalità
syntax-card-after-draw-fix = `{ $command }` gioca quella carta

syntax-blank-name = un nome non può essere vuoto
syntax-control-in-name = un nome non può contenere caratteri di controllo
syntax-long-name = un nome può avere al massimo { $most } caratteri
syntax-long-chat = un messaggio può avere al massimo { $most } caratteri
syntax-unclosed-quote = queste virgolette non si chiudono
syntax-unclosed-quote-fix = aggiungi `"` dopo il nome
syntax-bad-escape = tra virgolette le sole sequenze di escape sono `\"` e `\\`
syntax-second-speaker = un comando parla per un solo giocatore
syntax-second-speaker-fix = togli il secondo nome
syntax-speaker-in-room = in una stanza parli solo per te
syntax-speaker-in-room-fix = togli il nome

syntax-bad-json = JSON non valido: { $cause }
syntax-bad-envelope = in questo JSON manca `as` o `command`
syntax-envelope-fix = un host invia { $example }

syntax-control = qui c'è un carattere di controllo (U+{ $code }), come nei codici di colore e nei file binari
syntax-control-fix = toglilo
syntax-long-line = questa riga supera { $most } byte
syntax-not-utf8 = il byte 0x{ $byte } non è UTF-8: forse è Windows-1252 o un'altra codifica
syntax-nul = questa riga ha un NUL, come in UTF-32 o in UTF-16 senza BOM
syntax-not-utf16 = questa riga non è UTF-16 valido
syntax-encoding-fix = salva il file in UTF-8

syntax-expected-command = serve un comando
syntax-expected-move = serve una mossa
syntax-expected-end = qui serve la fine del comando
syntax-expected-card = serve una carta, come `rosso 5`
syntax-expected-second-card = servono una virgola e una seconda carta
syntax-expected-kind = serve un tipo di carta, come `salta`
syntax-expected-new-kind = serve un nome per la carta
syntax-expected-effect = serve un effetto, come `others draw 2`
syntax-expected-number = serve un numero intero
syntax-expected-name = serve il nome di un giocatore
syntax-expected-file-name = serve il nome di un file
syntax-expected-bot-kind = serve un tipo di bot
syntax-expected-option = serve un'opzione
syntax-expected-equals = serve `=`
syntax-expected-topic = serve un argomento
syntax-expected-room-code = serve il codice della stanza
syntax-expected-token = serve la tua chiave
syntax-expected-chat = serve qualcosa da dire
syntax-expected-choice = qui puoi scrivere { $choices }
syntax-found-instead = { $expected }, non `{ $found }`
syntax-expected-effect-fix = `aiuto effetti` li elenca
syntax-usage-fix = scrivi `{ $usage }`
