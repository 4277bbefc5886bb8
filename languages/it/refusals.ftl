### Model-written translation of ../en/refusals.ftl.

error-with-fix = { $cause }; { $fix }
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
error-did-you-mean = intendevi `{ $near }`?

refusal-example-fix = scrivi, per esempio, `{ $command }`
refusal-round-over-fix = `prossima` ne inizia un'altra
refusal-match-over-fix = `rivincita` ne inizia un'altra
refusal-out-of-match = { $player-who ->
    [you] sei
   *[other] { $player } è
} fuori dalla partita
refusal-out-of-round = { $player-who ->
    [you] sei fuori da questa manche, e rientri
   *[other] { $player } è fuori da questa manche, e rientra
} alla prossima
refusal-last-card = non si può chiudere con { $card }
refusal-nothing-to-follow = dopo { $card } non si può aggiungere niente
refusal-nothing-to-follow-fix = `e` vale per un numero normale, giocato nel tuo turno e non appena pescato, se ne hai un altro
refusal-may-not-challenge = { $player-who ->
    [you] puoi sfidare solo tu, che vieni dopo
   *[other] può sfidare solo chi viene dopo, cioè { $player }
}
refusal-whose-turn = tocca a { $player-who ->
    [you] te
   *[other] { $player }
}
refusal-wait-fix = aspetta il tuo turno
refusal-wild-jump-in-fix = con un jolly non si interviene mai
refusal-late-jump-in-fix = è troppo tardi per intervenire su questa carta
refusal-unlike-jump-in-fix = si interviene solo con una carta identica a quella in cima
refusal-next-names-color = il colore per { $card } lo sceglie chi viene dopo
refusal-no-color-fix = toglilo
refusal-no-color-to-name-fix = per giocare una carta scrivila come `{ $command }`, seguita dal colore se è un jolly
refusal-card-not-held = { $player-who ->
    [you] non hai
   *[other] { $player } non ha
} { $card } in mano
refusal-no-match = { $card } non va su { $top }
refusal-answer-first = prima bisogna rispondere a { $top }
refusal-at-stake = { $count ->
    [one] c'è in ballo una carta
   *[other] ci sono in ballo { $count } carte
}
refusal-bluff = non si può giocare un { $wild } se si ha il colore in gioco
refusal-nothing-to-pass = puoi passare solo dopo aver pescato
refusal-color-needed = { $cause }: { $colors }
refusal-aim-needed = per { $card } va indicato un giocatore: { $players }
refusal-swap-needed = con { $card } va indicato con chi scambiare: { $players }
refusal-bad-target-fix = scegli { $players }
refusal-no-swap = qui { $card } non scambia le mani
refusal-no-swap-fix = togli il nome
refusal-no-call-fix = dillo quando giochi la penultima carta, come in `rosso 5 uno`
refusal-no-one-exposed-fix = nessuno ha scordato di dire UNO
refusal-no-challenge = non c'è niente da sfidare
refusal-no-challenge-fix = serve un UNO non detto
refusal-no-challenge-wild-fix = serve un { $wild } o un UNO non detto
refusal-nothing-to-wait-for = ora non c'è da beccare né da intervenire
refusal-may-not-catch = { $player-who ->
    [you] puoi beccare solo tu, che vieni dopo
   *[other] può beccare solo chi viene dopo, cioè { $player }
}
refusal-self-catch = non puoi beccarti, ma puoi dire `uno`
refusal-self-catch-fix = un altro scrive `{ $name }: becca`

refusal-options-fix = puoi { $options }
refusal-option-play = giocare { $cards }
refusal-option-draw = pescare
refusal-option-draw-penalty = pescare la penalità
refusal-option-draw-to-color = pescare finché non esce il colore
refusal-option-pass = passare
refusal-option-challenge = sfidare

objection-not-started = le carte non sono ancora state date
objection-not-started-fix = prova `nuova`, oppure `giocatori` e `inizia`
objection-not-started-room-fix = le dà il capotavola con `inizia`
objection-lacks-colon = dopo il nome vanno i due punti
objection-lacks-colon-fix = scrivi `{ $name }: { $command }`
objection-not-seated = non hai ancora le carte
objection-not-seated-advice = aspetta la prossima manche
objection-not-in-a-room = in una stanza non si può usare `{ $command }`
objection-not-in-a-room-fix = `aiuto comandi` elenca che cosa si può fare
objection-other-form-fix = scrivi `{ $command }`
objection-prompt-only = questo comando funziona solo se scritto al prompt
objection-unknown-topic = non c'è un aiuto per `{ $topic }`
objection-unknown-topic-fix = `aiuto comandi` elenca i comandi
objection-bots-seat = un bot gioca per { $player-who ->
    [you] te
   *[other] { $player }
}, quindi nessun altro può parlare per quel posto
objection-anothers-hand = { $player-who ->
    [you] non puoi
   *[other] { $player } non può
} vedere le carte degli altri
objection-anothers-hand-watcher = chi guarda non può vedere le carte dei giocatori
objection-hidden-hand = questa vista nasconde quella mano
objection-hidden-hand-fix = `{ $name }: consiglio` lo chiede a suo nome
objection-watcher = chi guarda non può giocare
objection-watcher-fix = con `entra NOME` prendi posto
objection-watcher-advice = prima prendi posto
objection-host-only = può farlo solo chi è capotavola, cioè { $player }
objection-host-only-advice = prova a chiederglielo
objection-table-only = { $player-who ->
    [you] puoi
   *[other] { $player } può
} solo giocare e guardare
objection-table-only-watcher = chi guarda può solo muovere e guardare
objection-table-only-fix = questo comando è di chi gestisce il tavolo

objection-several-moves = può voler dire { $commands }
objection-several-moves-fix = scrivi quale
objection-no-such-card = ora non si può giocare una carta così
objection-cannot-jump-in = si interviene fuori turno, con una carta identica a quella in cima
objection-no-jumping-in = con queste regole non si interviene fuori turno
objection-who-jumps-in = scrivi chi interviene, come in `Anna: intervieni`
objection-nothing-to-hint = ora non c'è una mossa da fare, quindi niente consigli
objection-no-round-over = una manche si può analizzare quando è finita
objection-whose-review = la manche di chi? scrivi `analisi NOME`
objection-not-dealt-in = { $player-who ->
    [you] non hai
   *[other] { $player } non ha
} giocato la manche { $round }
objection-two-callers = due giocatori potrebbero dire UNO
objection-two-callers-fix = scrivi `{ $late }: uno` o `{ $early }: uno`
objection-who-leaves = non tocca a nessuno
objection-who-leaves-fix = scrivi chi se ne va, come in `Anna: lascia`
objection-whose-hand = scrivi di chi è la mano, come in `mano Anna`
objection-already-started-room = le carte sono già state date, e le impostazioni non cambiano fino a fine partita
objection-already-started-room-fix = `prossima` inizia una manche, e `rivincita` una nuova partita
objection-already-started = le carte sono già state date, e questo comando va dato prima
objection-already-started-fix = `azzera` sgombra il tavolo
objection-hands-hidden = le carte si mostrano a manche finita
objection-hands-hidden-fix = `mano` mostra le tue
objection-no-multiples = con queste regole si gioca una carta per turno
objection-no-multiples-fix = `imposta multiples on` ne permette di più
objection-two-challenges = ci sono due sfide possibili
objection-two-challenges-fix = scrivi `sfida uno` o `sfida quattro`
objection-nothing-drawn = non c'è una carta appena pescata
objection-nothing-drawn-fix = indica la carta, come in `gioca rosso 5`
objection-not-exposed = { $player-who ->
    [you] non devi
   *[other] { $player } non deve
} dire UNO
objection-no-penalty = non c'è una penalità da accettare
objection-no-penalty-fix = `pesca` prende una carta
objection-nothing-to-undo = non c'è niente da annullare
objection-too-few-to-undo = { $count ->
    [one] si può annullare solo { $count } comando
   *[other] si possono annullare solo { $count } comandi
}
objection-expectation-failed = doveva essere `{ $expected }`, ma la partita ha `{ $actual }`

objection-still-playing = { $player-who ->
    [you] il tuo posto
   *[other] il posto di { $player }
} è ancora in gioco
objection-still-playing-fix = `espelli` lo libera, e `persona` prende quello di un bot
objection-has-left = { $player-who ->
    [you] hai
   *[other] { $player } ha
} lasciato la partita
objection-has-left-fix = per rientrare basta `entra { $name }`
objection-too-many-players = a un tavolo stanno al massimo { $most } giocatori, non { $asked }
objection-duplicate-name = { $player-who ->
    [you] sei
   *[other] { $player } è
} già al tavolo
objection-duplicate-name-fix = i nomi non possono differire solo per le maiuscole
objection-look-alike = questo nome somiglia { $player-who ->
    [you] al tuo
   *[other] a quello di { $player }
}
objection-look-alike-advice = scegline uno che si distingua
objection-invisible-name = un nome deve avere qualcosa di visibile
objection-unknown-player = qui nessuno si chiama { $name }
objection-no-players-fix = `giocatori` fa sedere le persone
objection-near-player-fix = intendevi { $name }?
objection-unknown-player-fix = giocatori: { $players }
objection-unknown-level = `{ $word }` non è un insieme di regole né un tipo di bot
objection-unknown-level-fix = `nuova` accetta { $words }
objection-unknown-bot = il bot `{ $word }` non esiste
objection-unknown-bot-listed = { $cause }, e `--bot NOME=COMANDO` ne aggiunge uno

objection-long-position = una riga di questa posizione supererebbe { $most } byte
objection-long-position-fix = dai nomi più corti alle carte che hai inventato
objection-word-taken = `{ $word }` ha un altro significato nei comandi, quindi una carta non può chiamarsi così
objection-word-taken-advice = scegli un altro nome
objection-would-unseat = così { $player-who ->
    [you] perderesti il posto, ma hai
   *[other] { $player } perderebbe il posto, ma ha
} già una mano, un punteggio o il ruolo di mazziere
objection-would-unseat-fix = prima `azzera`
objection-would-rebuild-deck = così si rifarebbe il mazzo, che è già stato modificato o usato
objection-would-rebuild-deck-fix = dai prima questo comando, o usa `azzera`
objection-no-position = il mazzo non ha la posizione { $index }
objection-no-position-fix = usa un numero da 0 a { $last }
objection-empty-deck-fix = il mazzo è vuoto
objection-fixed-box-advice = prima scegli altre regole
objection-effect-not-last-advice = mettilo per ultimo, e usane uno solo così
objection-effect-reserved-fix = `aiuto effetti` elenca gli altri
objection-unknown-kind-fix = `define` crea una carta che fa lo stesso
objection-not-in-box-fix = `scatola` elenca i suoi tipi, e `copies` aggiunge quelli di un'altra
objection-too-many-cards-advice = prima togline qualcuna

seating-name-taken = qui qualcuno ha già quel nome
seating-name-taken-advice = scegline un altro
seating-playing-fix = scegli un altro nome
seating-take-over-fix = `persona` prende il posto di un bot
seating-join-rematch-fix = `rivincita` ne inizia un'altra, in cui si può entrare
seating-eliminated-fix = `rivincita` fa rientrare tutti
seating-full-advice = il capotavola può togliere qualcuno
seating-next-deal-advice = aspetta la prossima manche
seating-next-match-advice = aspetta la prossima partita

seating-no-players-fix = fai sedere qualcuno con `giocatori Anna Bruno Carla`, o prova `nuova`
seating-one-player-fix = `entra NOME` ne aggiunge un altro
seating-classic-players-fix = prima scrivi `regole official`, per giocare da 2 a 10
seating-many-players-fix = `espelli NOME` libera un posto
seating-team-size-fix = `entra NOME` ne aggiunge un altro, oppure scrivi `imposta teams off`
seating-team-exits-fix = scrivi `imposta teams off`, oppure `imposta places off` e `imposta mercy 0`
seating-team-scoring-fix = scrivi `imposta scoring winner` o `imposta teams off`
seating-small-box-fix = `copies 5 = 2` aggiunge dei numeri, e `imposta hand-size N` dà meno carte
seating-small-deck-fix = `imposta hand-size N` ne dà meno, e `deck add` ne aggiunge
seating-position-fix = riscrivi quella riga, o usa `annulla`
seating-not-in-deck-fix = `deck add` ne crea un'altra copia
seating-round-in-play-fix = quando è finita, `prossima` dà le carte
seating-match-over-fix = `rivincita` ne inizia un'altra
seating-rule-fix = `regole` elenca le opzioni
seating-too-many-cards-fix = `deck remove` fa spazio
seating-needs-colors = una carta della scatola ha bisogno dei colori, e nessuna carta ne ha uno
seating-needs-colors-fix = `copies TIPO = N` aggiunge carte colorate, o toglie quella carta
seating-needs-colors-advice = aggiungi carte colorate, o togli quella carta

seating-room-few-players-fix = aspetta gli amici, o aggiungi un bot con `bot Ada facile`
seating-room-few-players-advice = invita qualcuno, o aggiungi un bot
seating-room-many-players-fix = `espelli` qualcuno, o scegli altre `regole`
seating-room-many-players-advice = togli qualcuno, o scegli altre regole
seating-room-team-size-fix = aggiungi un bot con `bot Ada facile`, o scrivi `imposta teams off`
seating-room-team-size-advice = aggiungi un bot, o gioca senza squadre
seating-room-team-rules = per le squadre serve il punteggio normale, senza piazzamenti né eliminazioni
seating-room-team-rules-fix = scrivi `imposta teams off`
seating-room-team-rules-advice = gioca senza squadre
seating-room-few-cards-fix = `imposta hand-size N` dà meno carte
seating-room-few-cards-advice = dai meno carte, o mettine di più nella scatola
