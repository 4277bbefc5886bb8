### Model-written translation of ../en/room.ftl.

lobby-unknown-room = nessuna stanza ha il codice { $code }
lobby-unknown-room-advice = controllalo con il capotavola
lobby-bad-token = nessun posto ha quella chiave: è scritta male, il posto è stato lasciato o la stanza è chiusa
lobby-too-many-guesses = troppi codici sbagliati da questo indirizzo; aspetta un minuto
lobby-server-full = questo server è pieno, con { $count } { $count ->
    [one] stanza
   *[other] stanze
}
lobby-server-full-fix = puoi ancora usare `entra`
lobby-server-full-advice = entra in una stanza, o riprova più tardi
lobby-too-many-rooms = questo indirizzo ha aperto troppe stanze
lobby-too-many-rooms-fix = una stanza si chiude quando tutti scrivono `lascia`
lobby-too-many-rooms-advice = torna in una di quelle, o lasciala perché si chiuda
lobby-no-random-numbers = il server non ha numeri casuali: { $error }
lobby-cannot-save = il server non riesce a salvare una nuova stanza ({ $error })

room-welcome =
    Sei { $player }, nella stanza { $code }. Gli amici scrivono `entra { $code } NOME`.
    Se cade la linea, ricollegati e scrivi `torna { $token }`.
room-welcome-watcher = Stai guardando la stanza { $code }. Con `entra NOME` prendi posto.
room-locked = il capotavola ha bloccato la stanza
room-locked-advice = chiedi di sbloccarla, o guarda soltanto
room-full = la stanza è piena, con { $count } giocatori
room-full-advice = chiedi al capotavola di togliere qualcuno, o guarda soltanto
room-can-watch = puoi guardare con `watch { $code }`
room-too-many-watchers = una stanza ha al massimo { $count } spettatori
room-too-many-watchers-advice = riprova più tardi
room-joined-already = sei già dentro
room-joined-already-fix = `rinomina NOME` cambia il tuo nome
room-called-you = in una stanza nessuno può chiamarsi You
room-called-you-advice = scrivi il tuo nome
room-cannot-read = il server non riesce a leggere il registro di questa stanza

room-refused = Non si può: { $error }
room-question = { $label } { $answers }?
room-not-utf8 = quella riga non è testo UTF-8
room-several-lines = invia una sola riga per messaggio
room-bad-json = JSON non valido: { $error }
room-bad-json-fix = invia { $example }
room-too-fast = troppo in fretta; questo server accetta { $count } { $count ->
    [one] riga
   *[other] righe
} al secondo
room-too-much-chat = troppi messaggi; aspetta un secondo
room-stale = la partita è andata avanti dopo l'aggiornamento { $number }
room-stale-advice = guarda di nuovo
room-move-limit = una partita in una stanza ha al massimo { $count } mosse
room-move-limit-fix = `rivincita` ne inizia un'altra
room-move-limit-advice = inizia una nuova partita
room-unwritable = questo non si può scrivere nel registro
room-cannot-save = il server non riesce a salvare la partita ({ $error }), quindi non è cambiato niente
room-cannot-save-advice = riprova tra un attimo

room-has-a-seat = { $player } ha già un posto
room-has-left = { $player } ha già lasciato la partita
room-is-a-bot = { $player } è un bot
room-is-here = { $player } è qui per giocare
room-is-here-fix = un nome nuovo aggiunge un bot
room-briefly-away = { $player } è assente da meno di un minuto
room-briefly-away-advice = aspetta un po' che torni
room-heir-away = { $player } è assente
room-heir-away-advice = scegli qualcuno che c'è
room-stays-host = stai solo sostituendo { $player }, che resta capotavola
room-cannot-kick-host = stai solo sostituendo { $player }, che non si può mandare via
room-cannot-kick-host-advice = un bot può giocare al suo posto
room-too-many-playouts = in una stanza, `esperto` fa al massimo { $count } simulazioni

room-no-hints = in questa stanza i consigli sono spenti
room-no-hints-fix = il capotavola può permetterli con `consigli attivi`
room-study-dropped = se ti scolleghi, il consiglio o l'analisi si perde
room-study-dropped-fix = resta in linea per la risposta
room-retry-not-alone = puoi riprovare una mossa solo se giochi contro i bot e nessun altro
room-retry-unreviewed = si può riprovare solo una mossa della manche appena analizzata
room-retry-unreviewed-fix = quando è finita, scrivi `analisi`
room-retry-unmarked = l'analisi ha segnato { $count } { $count ->
    [one] mossa
   *[other] mosse
}
room-retry-other-players = dopo quella mossa i giocatori sono cambiati

room-away = { $player } è assente.
room-returned = { $player } è di nuovo qui.
room-queued = { $player } arriva, e aspetta le carte.
room-renamed = { $other } ora si chiama { $player }.
room-rematch-asked = { $player } chiede la rivincita. Si parte quando l'hanno chiesta tutti i giocatori.
room-deal-opened = Ora chiunque può iniziare la prossima manche.
room-kicked = Il capotavola manda { $player } fuori dalla stanza.
room-left = { $player } lascia la stanza.
room-host-changed = Ora { $player } è capotavola.
room-lock-on = La stanza è bloccata: nessun altro può sedersi.
room-lock-off = La stanza è aperta a chi arriva.
room-clock-set = Un turno può durare { $seconds } { $seconds ->
    [one] secondo
   *[other] secondi
}.
room-clock-off = Non c'è limite di tempo.
room-pace-set = I bot aspettano { $ms } ms prima di ogni mossa.
room-hints-on = I consigli sono attivi.
room-hints-off = I consigli sono spenti.
room-clock-warning = { $player } ha ancora { $seconds } { $seconds ->
    [one] secondo
   *[other] secondi
}.
room-timed-out = Tempo scaduto per { $player }.
room-retried = Si torna al turno { $turn }, per riprovare.
room-reseated = Il tavolo è sgombro per una nuova partita.

room-played-by-a-bot = Un bot gioca per te. Premi Invio per riprendere il tuo posto.
room-waiting-list = In attesa di giocare: { $names }.
room-you-start = `inizia` dà le carte, `bot Ada facile` aggiunge un bot, e `aiuto` spiega il resto.
room-host-starts = Aspettiamo che { $player } dia le carte. `messaggio ciao` scrive in chat, e `aiuto` spiega.
room-enter-deals = Invio inizia la prossima manche.
room-next-deals = `prossima` inizia un'altra manche.
room-host-deals = Aspettiamo che { $player } inizi la prossima manche.
room-you-rematch = `rivincita` inizia un'altra partita, e `regole REGOLE` cambia gioco.
room-host-rematches = La partita è finita; { $player } può iniziarne un'altra.

room-heading = Stanza { $code }:
room-heading-locked = Stanza { $code }, bloccata:
room-note-you = tu
room-note-host = capotavola
room-note-away = assente
room-note-waiting = in attesa
room-note-left = ha lasciato
room-note-bot = bot { $kind }
room-note-stand-in = gioca il bot { $kind }
room-settings = Tempo { $seconds } s, ritmo { $ms } ms, consigli { $hints ->
    [yes] attivi
   *[no] spenti
}.
room-settings-no-clock = Senza limite di tempo, ritmo { $ms } ms, consigli { $hints ->
    [yes] attivi
   *[no] spenti
}.
room-watchers = { $count } { $count ->
    [one] persona sta
   *[other] persone stanno
} guardando.

room-farewell-quit = A presto.
room-farewell-left = Hai lasciato la stanza.
room-farewell-kicked = Il capotavola ti ha fatto uscire dalla stanza.
room-farewell-replaced = Ora il tuo posto è su un altro schermo.
room-farewell-closed = La stanza è chiusa.
room-farewell-stopping = Il server si sta spegnendo.
room-farewell-too-late = Il tempo per entrare in una stanza è scaduto; ricollegati.
room-farewell-too-many = Questo indirizzo ha troppe connessioni; prima chiudine una.
room-farewell-too-fast = Troppi ping; ricollegati.
room-farewell-wrong-codes = Troppi codici sbagliati; chiedi quello giusto al capotavola, e ricollegati.
room-farewell-not-http = Questa porta riceve righe di UNO; la pagina è sull'altra.

join-welcome = Sei { $player }, nella stanza { $code }.
join-question = { $answers }?
join-not-sent = Non inviato: la connessione non è ancora tornata. `esci` smette di provare.
join-lost = Connessione persa: { $cause }.
join-no-answer = il server non risponde
join-hung-up = il server ha chiuso la connessione
join-strange-server = non parla come un server di stanze di UNO, ma dice `{ $text }`
join-not-back = il server non è tornato
join-may-be-lost = Forse `{ $line }` non è arrivato.
join-trying-again = Provo a rientrare...
join-connected-again = Di nuovo in linea.
join-cannot-play = impossibile giocare su { $server }: { $cause }
join-can-watch = { $cause }; con `--watch` al posto del nome puoi guardare
join-needs-a-name = aggiungi il tuo nome alla fine del comando
join-host-chooses = il seed, le regole e i bot li sceglie il capotavola
join-no-json = questo è un prompt; per il JSON collegati alla porta di una stanza e invia `json`
join-no-network = impossibile avviare la rete: { $error }
join-seat-kept = Il posto resta tuo: lo riprendi con lo stesso comando.
join-seat-not-kept = Impossibile tenerti il posto dopo `esci`: { $error }.
join-no-home = manca la cartella personale
join-seat-damaged = { $path } è danneggiato, o è di una versione più recente; resta com'è.

host-open-here = La stanza { $code } è aperta solo su questo computer. Per entrare:
host-open = La stanza { $code } è aperta, e si raggiunge dalla rete locale. Per entrare:
host-by-uno = uno join { $server }/{ $code } NOME
host-by-nc = nc { $address } { $port }    e poi    join { $code } NOME
host-other-addresses = Se quell'indirizzo non va, questo computer è anche { $addresses }.
host-stays-open = La stanza resta aperta finché non premi Ctrl-C.
host-room-kept = La stanza è salvata: `{ $command }` la riapre.
host-room-not-kept = Impossibile salvare questa stanza per `--resume`: { $error }.
host-no-folder = impossibile creare una cartella per la stanza: { $error }
host-unusable-folder = impossibile tenere le stanze in { $path }: { $error }
host-nothing-to-resume = non c'è una stanza da riaprire; `uno host` ne apre una nuova
