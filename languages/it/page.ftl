### Model-written translation of ../en/page.ftl.

page-language = Lingua
page-your-name = Il tuo nome
page-join = Entra
page-cancel = Annulla
page-close = Chiudi
page-rules = Regole
page-cards = { $count } { $count ->
    [one] carta
   *[other] carte
}
page-points-short = { $count } pt
page-seconds-short = { $count } s
page-percent = { $number }%
page-quoted = “{ $text }”
page-sentence = { $clause }.

page-welcome = Giochiamo a UNO
page-join-room = Entra nella stanza { $code }
page-play-bots = Gioca contro i bot
page-open-room = Apri una stanza per gli amici
page-enter-code = O scrivi il codice di una stanza
page-watch = Guarda soltanto
page-another-game = Un'altra partita
page-earlier-games = Partite precedenti
page-carry-on = Continua come { $name }
page-room-code = Stanza { $code }
page-need-code = Scrivi il codice della stanza, o scegli un altro modo di giocare.
page-need-name = Prima scrivi il tuo nome.
page-default-name = Ospite
page-practice = Regole: { $set }, livello: { $level } · Cambia
page-practice-title = Contro i bot
page-practice-bots = Bot
page-set-classic = Classiche
page-set-official = Ufficiali
page-set-simple = Semplici
page-set-party = Festa
page-set-no-mercy = No Mercy
page-set-flip = Flip
page-level-easy = facile
page-level-medium = medio
page-level-hard = difficile
page-level-expert = esperto

page-connecting = Collegamento alla partita…
page-unreachable = Il server non risponde. È ancora acceso?
page-room-gone = Quella stanza è chiusa, o il tuo posto non c'è più.
page-not-through = Non è ancora arrivato…
page-offline-sent = Ora non c'è connessione. Quando torna, controlla se è arrivato.
page-offline-unsent = Ora non c'è connessione. Riprova quando torna.
page-stale = Qualcuno ha fatto prima. Guarda di nuovo.
page-after-kicked = Qui puoi iniziare una partita tua.
page-after-replaced = Continua qui per riprenderlo.
page-after-room-closed = Qui puoi aprirne una nuova.
page-after-gone = Chiedi il link al capotavola, o inizia una partita qui.

page-show-room = Stanza
page-show-chat = Chat
page-sound = Suoni e vibrazione
page-round = Manche { $round }
page-watching = stai guardando
page-your-turn = Tocca a te!
page-their-turn = Tocca a { $name }
page-bot-plays-for-you = Un bot gioca per te

page-now-host = Ora sei tu capotavola.
page-queued = { $name } entra alla prossima manche. Da Stanza puoi dare subito le sue carte.
page-rematch-asked = { $name } vuole ricominciare. Puoi accettare da Stanza.

page-players = Giocatori
page-note-you = tu
page-note-host = capotavola
page-note-acting-host = vice capotavola
page-note-away = assente
page-note-waiting = in attesa
page-note-bot = bot { $level }
page-bot-kind = Tipo di bot
page-add-bot = Aggiungi un bot
page-admit = Fai entrare ora
page-let-bot-play = Fai giocare un bot
page-make-host = Metti a capotavola
page-remove-bot = Togli
page-send-out = Manda via
page-host-keeps-seat = { $name } è capotavola, e tiene il suo posto
page-ask-lock = Bloccare la stanza, così { $name } non può tornare?
page-lock = Bloccala
page-watching-locked = Stai guardando. Il capotavola ha bloccato la stanza.
page-watching-full = Stai guardando. La stanza è piena.
page-take-seat = Prendi posto

page-invite = Invita gli amici
page-qr = Codice QR del link
page-scan = Inquadralo, o scrivi il codice
page-link = Il link della stanza
page-copy = Copia
page-copied = Link copiato.
page-room = Stanza
page-clock = Tempo per turno
page-clock-off = Senza limite
page-clock-seconds = { $count } { $count ->
    [one] secondo
   *[other] secondi
}
page-clock-minutes = { $count } { $count ->
    [one] minuto
   *[other] minuti
}
page-pace = Velocità dei bot
page-pace-slow = Lenta
page-pace-normal = Normale
page-pace-fast = Veloce
page-hints = Consigli
page-hints-off = No
page-hints-on = Sì
page-newcomers = Nuovi arrivi
page-newcomers-welcome = Benvenuti
page-newcomers-locked = Non ammessi
page-need-number = { $title }: scrivi un numero intero da { $least } a { $most }.
page-leave-room = Lascia la stanza
page-ask-leave = Vuoi lasciare la stanza e il tuo posto?
page-leave = Lascia
page-start-over = Ricomincia
page-ask-start-over = Vuoi chiudere questa partita e iniziarne una nuova?
page-agree-start-over = Accetta di ricominciare
page-others-must-agree = Per ricominciare gli altri devono essere d'accordo.
page-start = Inizia la partita
page-back-to-game = Torna alla partita
page-waiting-to-start = Aspettiamo che { $name } inizi…

page-game = Gioco
page-match = Partita
page-match-points = A { $count } { $count ->
    [one] punto
   *[other] punti
}
page-match-one-round = Una manche
page-house-rules = Regole della casa
page-more-rules = Altre regole della casa
page-more-rules-changed = Altre regole della casa ({ $count } { $count ->
    [one] cambiata
   *[other] cambiate
})
page-rules-dropped = Queste regole hanno una loro impostazione per { $titles }.
page-box-dropped = Le tue modifiche alle carte sono annullate.
page-how-to-play = Come si gioca
page-how-to-win = Finisci le carte prima degli altri. Nel tuo turno, tocca una carta sollevata o pescane una.
page-how-to-call = Tocca { $call } prima di restare con una carta, o potrebbero beccarti.

page-own-cards = Le carte inventate da te
page-box-name = Nome della carta
page-box-name-hint = Il suo nome
page-box-colors = I suoi colori
page-box-each-color = In ogni colore
page-box-effect-1 = Che cosa fa
page-box-effect-2 = Secondo effetto
page-box-effect-3 = Terzo effetto
page-box-effect-4 = Quarto effetto
page-box-effect-number = { $effect }: N
page-box-and-then = E poi…
page-box-put = Mettila nella scatola
page-box-how-to-change = Per cambiare che cosa fa una tua carta, rimettila con lo stesso nome.
page-box-need-name = Dai alla carta un nome fatto di lettere.
page-box-added = “{ $card }” è nella scatola.
page-box-card = Carta
page-box-then = { $first }, poi { $next }
page-box-no-effect = Nessun effetto
page-box-copies = Copie
page-box-copies-each = Copie per colore
page-box-points = Punti

page-call = UNO!
page-catch = Becca!
page-draw = Pesca
page-draw-count = Pesca { $count }
page-pass = Passa
page-challenge = Sfida
page-hint = Consiglio
page-take-back = Riprendo il mio posto

page-deck = Mazzo { $count }
page-new-card = NUOVA
page-tag-place = { $place }° posto
page-tag-out = fuori
page-tag-bot-plays = gioca bot
page-tag-away = assente
page-tag-partner = con te
page-tag-bot = bot
page-tag-no-call = niente UNO!
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [one] carta
   *[other] carte
}, { $points } { $points ->
    [one] punto
   *[other] punti
}
page-seat-backs = { $facts }. Il retro delle sue carte:

page-table = Il tavolo
page-ring = I giocatori
page-hand = Le tue carte
page-top-card = Carta in cima
page-color-in-force = Colore:
page-after-count = { $count ->
    [one] carta
   *[other] carte
}
page-after-stake = carte in ballo
page-on-turn = di turno
page-clockwise = Si gioca in senso orario
page-anticlockwise = Si gioca in senso antiorario

page-bubble-uno = UNO!
page-bubble-caught = Penalità!
page-bubble-skipped = Salta!
page-bubble-jumped-in = Al volo!
page-bubble-knocked-out = Fuori!
page-bubble-timed-out = Troppo tardi
page-bubble-swapped = Scambio!
page-bubble-bluff = Un bluff!
page-bubble-no-bluff = Niente bluff

page-ask-more = Giochi insieme un altro { $kind }?
page-one-more = Sì, un altro
page-no-more = No, basta così
page-ask-color = Che colore?
page-ask-who-draws = Chi pesca?
page-ask-swap = Con chi scambi le carte?
page-no-one = Nessuno
page-too-late = Troppo tardi per quella carta
page-cannot-draw = Ora non puoi pescare.
page-cannot-play = Quella no.
page-wait-for-turn = Aspetta il tuo turno.
page-hint-equal = Va bene anche così: { $move }.
page-held-bluff = Un bluff! { $name } aveva queste:
page-held-no-bluff = Niente bluff. { $name } aveva queste:

page-kind-skip = salta
page-kind-skip-all = salta tutti
page-kind-reverse = inverti
page-kind-discard-all = scarta tutto
page-kind-flip = flip
page-kind-roulette = roulette
page-kind-swap = scambia
page-kind-shuffle = mescola
page-spoken-draw = pesca { $count }
page-spoken-draw-color = pesca colore
page-sign-wild = J
page-caption-skip-all = STOP TUTTI
page-caption-reverse = INVERTI
page-caption-discard-all = VIA TUTTE
page-caption-flip = FLIP
page-caption-roulette = ROULETTE
page-caption-swap = SCAMBIA
page-caption-shuffle = MESCOLA
page-caption-color = COLORE

page-scores = Punteggi
page-no-one-wins-match = Nessuno vince la partita
page-no-one-wins-round = Nessuno vince la manche { $round }
page-you-win-match = Hai vinto la partita!
page-you-win-round = Hai vinto la manche { $round }!
page-team-wins-match = La tua squadra vince la partita!
page-team-wins-round = La tua squadra vince la manche { $round }!
page-wins-match = { $name } vince la partita
page-wins-round = { $name } vince la manche { $round }
page-last-at-table = Al tavolo resti solo tu
page-ending-last-in = Tutti gli altri erano fuori dalla manche.
page-ending-blocked = La manche non poteva continuare.
page-ending-others-left = La partita è finita perché gli altri sono andati via.
page-ending-abandoned = La partita è finita perché qualcuno è stato mandato via.
page-goal-points = Si gioca a { $points } { $points ->
    [one] punto
   *[other] punti
}{ $best ->
    [low] ; vince chi ne ha meno.
   *[high] .
}
page-goal-rounds = Si gioca per { $rounds } manche{ $best ->
    [low] ; vince chi ha meno punti.
   *[high] .
}
page-goal-both = Si gioca a { $points } { $points ->
    [one] punto
   *[other] punti
} o per { $rounds } manche{ $best ->
    [low] ; vince chi ha meno punti.
   *[high] .
}
page-column-player = Nome
page-column-round = Manche
page-column-total = Totale
page-place = { $place }° posto
page-went-out = Ha chiuso
page-knocked-out = Fuori
page-left = Ha lasciato
page-out-of-match = Fuori dalla partita
page-waiting-for-seats = In attesa di giocare: { $names }
page-waiting-to-deal = Aspettiamo che { $name } dia le carte…
page-next-round = Prossima manche
page-go-to-room = Vai alla stanza
page-play-again = Gioca ancora
page-other-rules = Altre regole
page-review = Analisi

page-reviewing = Guardo le tue mosse…
page-chance-round = Le tue probabilità di vincere la manche
page-chance-match = Le tue probabilità di vincere la partita
page-review-top = Su
page-review-hand = con
page-retry = Riprova

page-side = Cronaca e chat
page-log = Cronaca
page-chat = Chat
page-chat-hint = Scrivi qualcosa
page-chat-needs-seat = Prendi posto per scrivere
page-command = Comando
page-command-hint = Un comando, o aiuto
page-say = Invia
page-run = Esegui
page-question = { $question } { $answers }?
