### Model-written translation of ../en/help.ftl.

help-aim =
    Vince chi finisce per primo le carte.
    Gioca lo stesso colore o simbolo della carta in cima, o un Jolly, o pesca.
help-standard-cards = Salta toglie il turno al prossimo, +2 e +4 lo fanno pescare, Inverti cambia il giro.
help-how-to-play =
    Di' UNO con la penultima carta: se ti beccano, peschi.
    Chi vince fa i punti delle carte rimaste agli altri.
      rosso 5      gioca quella carta
      jolly blu    gioca un Jolly, scegli blu
      rosso 5 uno  gioca e di' UNO
      pesca        prendi una carta
      becca        becca chi non dice UNO
      sfida        di' che il +4 è un bluff
help-basics = Scrivi una carta, come `rosso 5`, o `pesca`. Aggiungi `uno` alla penultima.
help-more-for-the-table =
    Con `nuova` giochi contro i bot, e `nuova facile` è più leggera.
    Altro: `aiuto comandi`, `aiuto carte`, `aiuto livelli`, `regole`.
help-more-for-a-player = Altro: `aiuto comandi`, `aiuto carte`, `mano`, `regole`.

help-commands = Tutti i comandi:
help-group-moves = Mosse
help-group-looking = Guardare
help-group-flow = Partita
help-group-setup = Preparare
help-group-room = Stanza
help-group-yours = Per te
help-group-scripts = Script

help-not-in-a-room = In una stanza non si può usare.
help-for-the-host = È per il capotavola.
help-for-the-table = È per chi gestisce il tavolo.
help-only-at-the-prompt = Funziona solo al prompt.
help-examples = Per esempio: { $examples }

help-bots = I livelli dei bot:
help-bots-with-example = I livelli dei bot, come in `nuova facile`:
help-bots-for-experiments = Per gli esperimenti ci sono anche `random`, `basic` e `simple`.
help-rule-set = Con le regole { $set } si gioca da { $least } a { $most } giocatori.
help-option = { $option } (ora { $value })
help-option-to-set = imposta { $option } VALORE (ora { $value })
help-option-range = Va da { $least } a { $most }.
help-choices-sets = `regole REGOLE` accetta { $sets }.
help-choices-options = `imposta OPZIONE VALORE` accetta queste, e `aiuto OPZIONE` le spiega:

card-help-writing = Una carta è un colore e un simbolo, nell'ordine che vuoi:
card-help-examples =
    rosso 5        5 rosso, rosso cinque, cinque rosso
    blu salta      salta blu, salta giro blu
    verde inverti  inverti verde, cambio giro verde
    giallo +2      +2 giallo, giallo pesca due
    jolly blu      blu jolly, cambio colore blu
    jolly +4 rosso +4 rosso, jolly pesca quattro rosso
card-help-examples-no-mercy = rosso 5, rosso +4, blu salta tutti, verde scarta tutto, jolly +10 rosso, +6 blu, roulette
card-help-examples-flip = rosso 5, giallo +1, verde flip, +2 blu, turchese 5, rosa +5, viola salta tutti, jolly pesca colore arancione

card-help-standard-box = Le carte della scatola normale:
card-help-no-mercy-box = Le carte di No Mercy:
card-help-changed-box = Le carte di questa scatola:
card-help-light-side = Il lato chiaro di Flip:
card-help-dark-side = Il lato scuro di Flip:
card-help-backs = Vedi il retro delle carte degli altri e del mazzo, ma mai delle tue.
card-help-mercy = Chi pescando arriva a { $count } { $count ->
    [one] carta
   *[other] carte
} è fuori dalla manche.

card-help-fits = Va su una carta dello stesso colore o con lo stesso simbolo.
card-help-wild-fits = Va su qualsiasi carta.
card-help-name-color = Scegli il colore.
card-help-challenge = Si può sfidare.
card-help-rebound = Cambia il giro; il prossimo pesca { $count } (in due, peschi tu).
card-help-nothing = Non fa altro.
card-help-reverse = Il giro cambia verso.
card-help-others-draw = Tutti gli altri pescano { $count }.
card-help-target-draws = Chi vuoi tu pesca { $count }.
card-help-you-draw = Peschi { $count }.
card-help-swap = Scambi le carte con qualcuno.
card-help-rotate = Ognuno passa le carte a chi viene dopo.
card-help-shuffle = Si mescolano le carte di tutti.
card-help-discard-color = Scarti anche tutte le carte di quel colore.
card-help-next-draws = Il prossimo pesca { $count }.
card-help-next-draws-until-color = Il prossimo pesca fino al tuo colore.
card-help-skip = Il prossimo salta il turno.
card-help-skip-several = I prossimi { $count } saltano il turno.
card-help-again = Tocca ancora a te.
card-help-roulette = Il prossimo sceglie un colore, e pesca finché non esce.
card-help-flip = Si girano tutte le carte.

card-help-define = `define` dà a una carta fino a { $most } effetti, separati da `then`. Avvengono in quell'ordine.
card-help-define-last = Una carta può avere anche uno di questi, come ultimo:

card-help-box-size = La scatola ha { $size } { $size ->
    [one] carta
   *[other] carte
}.
card-help-kind = tipo
card-help-copies = copie
card-help-points = punti
card-help-effects = effetti
card-help-changed = { $kind }: { $copies ->
    [0] nessuna copia
    [one] { $copies } copia per colore
   *[other] { $copies } copie per colore
}, { $points } { $points ->
    [one] punto
   *[other] punti
}.
card-help-changed-wild = { $kind }: { $copies ->
    [0] nessuna copia
    [one] { $copies } copia
   *[other] { $copies } copie
}, { $points } { $points ->
    [one] punto
   *[other] punti
}.

verb-play = Gioca una carta; la parola `gioca` non è necessaria. Un jolly vuole un colore. Aggiungi `uno` se ti resterà una carta. Da solo, gioca quella appena pescata. Con `multiples`, `e` unisce carte dello stesso numero.
verb-draw = Pesca una carta, o prendi la penalità che ti tocca.
verb-pass = Tieni la carta appena pescata e finisci il turno.
verb-color = Scegli il colore per un jolly scoperto dal mazzo, o per una Roulette.
verb-uno = Di' UNO subito prima della penultima carta, o dopo, prima che ti becchino.
verb-challenge = Becca chi non ha detto UNO, o sfida un Jolly Pesca Quattro. Se era un bluff pesca chi l'ha giocato; se no peschi tu, con due carte in più.
verb-catch = Becca chi non ha detto UNO: è come `sfida uno`.
verb-accept = Prendi la penalità che ti tocca.
verb-wait = Rinuncia a beccare o a intervenire, così i bot vanno avanti.
verb-leave = Lascia il tuo posto; gli altri continuano.

verb-hand = Mostra una mano.
verb-hands = Mostra le carte e i punti di tutti, a manche finita.
verb-state = Mostra il tavolo.
verb-legal = Elenca le mosse possibili.
verb-hint = Consiglia le mosse migliori, in base a quello che vedi.
verb-review = Analizza l'ultima manche finita: le tue probabilità, le mosse costate di più e la fortuna.
verb-score = Mostra i punteggi.
verb-rules = Mostra le regole in uso.
verb-box = Mostra ogni tipo di carta, con copie, punti ed effetti.
verb-log = Mostra gli eventi di questa manche, o gli ultimi N della partita.
verb-card = Mostra il codice d'azione e il valore di una carta.
verb-compare = Confronta due carte per simbolo, per colore e per entrambi.
verb-help = Spiega il gioco, un comando, un'opzione, una carta, `cards` o `bots`.

verb-who = Mostra chi c'è e com'è impostata la stanza.
verb-join-room = Smetti di guardare e prendi posto.
verb-say = Scrivi a tutti nella stanza.
verb-options-room = Elenca le regole della casa che il capotavola può impostare.
verb-rename-room = Cambia il tuo nome.
verb-admit = Dai subito le carte a chi aspetta, senza attendere la prossima manche.
verb-host = Scegli un altro capotavola.
verb-lock = Non far sedere più nessuno.
verb-unlock = Lascia di nuovo sedere chi arriva.
verb-clock = Scegli quanto può durare un turno, dal prossimo in poi.
verb-pace-room = Scegli quanto aspettano i bot prima di ogni mossa.
verb-hints = Scegli se si può chiedere un `consiglio`.
verb-json-room = Ricevi le risposte in JSON d'ora in poi.
verb-quit-room = Scollegati, tenendo il tuo posto.

verb-new = Inizia una partita contro i bot: tre posti e livello `medio`, se non dici altro.
verb-resume = Riprendi l'ultima partita giocata al prompt.
verb-rematch-room = Inizia un'altra partita; spetta al capotavola. Durante una manche devono chiederlo anche gli altri.
verb-rematch = Inizia un'altra partita con gli stessi giocatori e le stesse regole.
verb-next = Dai le carte per la prossima manche.
verb-timeout = Muovi per chi non gioca, come fa l'orologio di una stanza: pesca e passa, o sceglie un colore.
verb-abandon = Chiudi la partita senza vincitori.
verb-auto = Fai finire la partita ai bot, per tutti.
verb-undo = Annulla l'ultimo comando che ha cambiato la partita, e le risposte dei bot.
verb-retry-room = Se giochi solo contro i bot, riporta la partita alla mossa N segnata dalla tua `analisi`.
verb-retry = Torna alla mossa N segnata dall'ultima `analisi`, e provane un'altra.
verb-forward = Vai avanti di N mosse in una partita aperta con `uno replay`.
verb-back = Torna indietro di N mosse in una partita aperta con `uno replay`.
verb-goto = Vai a un turno di una partita aperta con `uno replay`.
verb-save = Salva la partita in un file. Se ne contiene un'altra resta com'è, a meno che tu aggiunga `sostituisci`.
verb-load = Sostituisci la partita con una salvata.
verb-quit = Esci.

verb-rules-choose = Scegli classic, official, simple, party, no-mercy o flip.
verb-set = Cambia un'opzione; `regole` le elenca.
verb-define = Aggiungi alla scatola una carta tua: un jolly, o una carta per colore. `aiuto effetti` elenca che cosa può fare.
verb-copies = Scegli quante carte di un tipo ha la scatola, per colore se non è un jolly. Il tipo può venire da un'altra scatola.
verb-points = Scegli quanti punti vale un tipo di carta.
verb-seed = Scegli come si mescola.
verb-players = Fai sedere queste persone, in quest'ordine.
verb-bot = Dai un posto a un bot; `aiuto livelli` li elenca. In una stanza, un nome nuovo aggiunge un posto.
verb-human = Dai un posto a una persona.
verb-join = Fai sedere un'altra persona, anche durante una manche, o fai tornare chi è andato via. Con `replacing`, chi arriva prende il posto di chi è andato via, ma non i suoi punti.
verb-rename = Cambia il nome di un giocatore.
verb-kick = Fai uscire un giocatore dalla partita.
verb-dealer = Scegli il primo mazziere, o fallo decidere alle carte.
verb-start = Dai le carte a chi è al tavolo.
verb-reset = Sgombra il tavolo.

verb-name = Scegli il nome con cui `nuova` ti fa giocare.
verb-pace = Scegli quanto aspetta il prompt prima di ogni mossa di un bot. Un tasto salta l'attesa.
verb-sort = Scegli come il prompt ordina le tue carte.
verb-language = Scegli la lingua in cui leggi e scrivi, o elenca quelle che ci sono.
verb-stats = Mostra i tuoi risultati contro ogni livello di bot.
verb-remember = Ricorda regole, posti e preferenze per le prossime volte, o scrivili in un file.

verb-golden = Scrivi la partita fin qui come golden test, per `uno test`. Con `position`, il test parte da questo momento.
verb-position = Stampa le righe che ricreano questo momento della manche, con tutte le carte.
verb-hand-arrange = Prepara una mano prima di `inizia`.
verb-score-arrange = Prepara un punteggio prima di `inizia`.
verb-top = Prepara la prima carta prima di `inizia`.
verb-turn = Stabilisci a chi tocca, così `inizia` riprende una manche a metà. Il resto di una posizione si prepara allo stesso modo, come mostra `position`.
verb-deck = Guarda o modifica il mazzo. La posizione 0 è in cima.
verb-bots = Ferma i bot, per scrivere tu le loro mosse, o falli ripartire.
verb-view = Scegli di chi sono le carte segrete mostrate nelle risposte.
verb-expect-legal = Fallisce se le mosse possibili per chi parla non sono proprio queste.
verb-expect = Fallisce se il fatto non è vero. `! (CODICE) COMANDO` fallisce se non è rifiutato con quel codice.
verb-version = Apre il testo di una partita salvata.

verb-join-lobby = Prendi posto nella stanza di un amico.
verb-open = Crea una stanza, con te a capotavola.
verb-watch = Guarda senza sederti.
verb-back-lobby = Riprendi il tuo posto.
verb-options-lobby = Elenca le regole che può avere una stanza.
verb-json-lobby = Ricevi le risposte in JSON d'ora in poi.
verb-help-lobby = Mostra questo elenco.
verb-quit-lobby = Scollegati.
