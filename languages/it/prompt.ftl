### Model-written translation of ../en/prompt.ftl.

prompt-welcome = Ciao! Giochiamo a UNO!
prompt-rules = Regole: { $rules }.
prompt-rules-changed = Regole: { $rules }, con { $changes }.
prompt-how-to-begin = Con `nuova` giochi contro i bot, e `aiuto` spiega il gioco.
prompt-how-to-start = `inizia` dà le carte ({ $players }), e `aiuto` spiega il gioco.
prompt-player-called-and = Un giocatore si chiama "and": in un file scrivi `giocatori Anna Bruno Carla`.
prompt-unfinished = Hai una partita a metà: `riprendi` la continua.
prompt-unfinished-round = Hai una partita a metà ({ $players }, manche { $round }): `riprendi` la continua.
prompt-without-init = Parto senza il tuo init.uno: { $error }

prompt-label-fetch = { $player }, premi Invio
prompt-label-anyone = chiunque
prompt-label-unseat = Liberare i posti? (sì/no)

prompt-question = { $question }?
prompt-would-unseat = Il tavolo è occupato ({ $players }), e `nuova` fa giocare una sola persona contro i bot.
prompt-seats-kept-rematch = I posti restano così; `rivincita` inizia una nuova partita.
prompt-seats-kept-start = I posti restano così; `inizia` dà le carte.
prompt-say-uno = Una carta sola... Presto, scrivi `uno`!
prompt-pass-keyboard = { $player-who ->
    [you] Prendi tu la tastiera.
   *[other] Passa la tastiera a { $player }.
}
prompt-chance = Becca o intervieni ora, oppure premi Invio.
prompt-hands-hidden = Prima premi solo Invio. Con le carte nascoste funzionano solo `uno`, `becca`, `intervieni`, `annulla`, `salva`, `punteggio`, `aiuto` ed `esci`.
prompt-earlier = Prima: { $event }

prompt-resumed = Rieccoti la tua partita.
prompt-game-kept = La partita è al sicuro: `uno --resume{ $flags }` la continua.
prompt-nothing-to-resume = non c'è una partita da riprendere; `nuova` ne inizia una al prompt
prompt-autosave-damaged = Il salvataggio automatico { $path } è danneggiato, e resta com'è.
prompt-autosave-unloadable = Un salvataggio automatico non si può caricare, e resta com'è: { $error }
prompt-autosave-failed = Impossibile salvare in automatico la partita: { $error }. { $advice }
prompt-autosave-failed-in = Impossibile salvare in automatico la partita in { $path }: { $error }. { $advice }
prompt-autosave-stays = Resta l'ultimo salvataggio automatico.
prompt-autosave-elsewhere = `salva FILE` la salva altrove.
prompt-no-home = manca la cartella personale

prompt-terminal-unusable = impossibile usare il terminale: { $error }
prompt-not-utf8 = Non era UTF-8; controlla la codifica del terminale.
prompt-history-moved = La cronologia in { $path } è danneggiata; ora si trova in { $aside }.
prompt-history-damaged = La cronologia in { $path } è danneggiata; non ne sarà tenuta una.
prompt-history-not-kept = Impossibile tenere la cronologia in { $path }: { $error }.

replay-nothing-dealt = in { $path } non si danno carte, quindi non c'è niente da rivedere
replay-how-to-step = Invio o `avanti` fa la prossima mossa, `torna` la ritira, e `vai TURNO` salta a un turno.
replay-how-to-view = `view NOME` mostra le carte di un solo giocatore. Scrivi una mossa per giocare da lì.
replay-heading = Mossa { $place } di { $last }: manche { $round }, turno { $turn }.
replay-at-end = La partita finisce qui.
replay-at-start = La partita comincia qui.
replay-no-such-turn = La manche { $round } arriva solo al turno { $turn }.
replay-no-such-round = La partita ha le manche da { $first } a { $last }.
replay-not-open = `uno replay FILE` apre una partita da rivedere; qui `annulla` ritira una mossa.
replay-offer-retry = Con `riprova 1` puoi rifare quella mossa.
replay-review-first = Prima `analisi` segna le mosse che vale la pena riprovare.
replay-marked = L'analisi ha segnato { $count } { $count ->
    [one] mossa
   *[other] mosse
}.
replay-impossible = Quella partita non si può rivedere.
replay-retry-heading = Manche { $round }, turno { $turn }, di nuovo. `annulla` riporta la partita com'era.

stats-title = { $player-who ->
    [you] Le tue vittorie:
   *[other] Vittorie di { $player }:
}
stats-title-of-text = Vittorie di { $name }:
stats-against = contro
stats-rounds = manche
stats-matches = partite
stats-wins = { $won } su { $played }
stats-none = Non è ancora finita nessuna manche contro i bot.
stats-unreadable = Impossibile leggere { $count } { $count ->
    [one] riga
   *[other] righe
} di { $path }.
stats-not-kept = Impossibile tenere i tuoi risultati in { $path }: { $error }.
stats-nowhere = su questo computer non si possono tenere i tuoi risultati

written-file = File scritto: { $path }.
written-starts = `uno { $path }` parte con regole, posti e preferenze di adesso, e rimescola le carte.
written-always-starts = D'ora in poi `uno` parte con regole, posti e preferenze di adesso, e rimescola le carte.
written-earlier = Il file di prima ora è { $path }.
written-holds-other = { $path } contiene altro, quindi resta com'è; scegli un altro nome
written-exists = { $path } esiste già; scegli un altro nome
written-nothing-dealt = le carte non sono state date, quindi non c'è una partita da testare
written-golden = Ho scritto { $path } e la sua trascrizione, che mostrano tutte le mani. `uno test { $quoted }` lo esegue.
written-lost = Non conserva { $parts }; `salva FILE` conserva tutto.
written-lost-deck = le modifiche al mazzo
written-lost-hands = le mani preparate
written-lost-position = la posizione
written-lost-top = la prima carta
written-lost-scores = i punteggi di partenza
written-lost-dealer = il mazziere
written-lost-bots = i bot esterni
written-lost-bots-off = `bots off`
