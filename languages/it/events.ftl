### Model-written translation of ../en/events.ftl.

event-cut = { $player-who ->
    [you] Alzi
   *[other] { $player } alza
} { $card } per decidere chi dà le carte.
event-round-started = Manche { $round }. { $player-who ->
    [you] Dai tu le carte
   *[other] { $player } dà le carte
}.
event-holds = { $player-who ->
    [you] Hai
   *[other] { $player } ha
} { $cards }.
event-buried = { $card } non può aprire la manche, e va sotto il mazzo.
event-first-card = La prima carta è { $card }.

event-color-named = { $player-who ->
    [you] Scegli
   *[other] { $player } sceglie
} { $color }.
event-jumped-in = { $player-who ->
    [you] Intervieni
   *[other] { $player } interviene
} al volo!
event-played = { $player-who ->
    [you] Giochi
   *[other] { $player } gioca
} { $card }.
event-drew-cards = { $player-who ->
    [you] Peschi
   *[other] { $player } pesca
} { $cards }.
event-drew-count = { $player-who ->
    [you] Peschi
   *[other] { $player } pesca
} { $count ->
    [one] una carta
   *[other] { $count } carte
}.
event-drew-nothing = { $player-who ->
    [you] Non peschi
   *[other] { $player } non pesca
} niente: le carte sono finite.
event-drew-misfit = { $player-who ->
    [you] Peschi
   *[other] { $player } pesca
} { $count ->
    [one] { $cards }, che non va bene
   *[other] { $cards }, e nessuna va bene
}.
event-passed = { $player-who ->
    [you] Passi.
   *[other] { $player } passa.
}
event-uno = { $player-who ->
    [you] Dici UNO!
   *[other] { $player } dice UNO!
}
event-exposed = { $player-who ->
    [you] Non hai
   *[other] { $player } non ha
} detto UNO.
event-caught = { $other-who ->
    [you] { $player } ti becca: non hai detto UNO.
   *[other] { $player-who ->
        [you] Becchi
       *[other] { $player } becca
    } { $other }, che non ha detto UNO.
}
event-challenged = { $other-who ->
    [you] { $player } ti sfida
   *[other] { $player-who ->
        [you] Sfidi
       *[other] { $player } sfida
    } { $other }
}: { $guilty ->
    [yes] era un bluff
   *[no] non era un bluff
}.
event-challenged-shown = { $other-who ->
    [you] { $player } ti sfida
   *[other] { $player-who ->
        [you] Sfidi
       *[other] { $player } sfida
    } { $other }
}: { $guilty ->
    [yes] era un bluff
   *[no] non era un bluff
}. { $other-who ->
    [you] Mostri
   *[other] { $other } mostra
} { $cards }.
event-left = { $player-who ->
    [you] Te ne vai e restituisci
   *[other] { $player } se ne va e restituisce
} { $count } { $count ->
    [one] carta
   *[other] carte
}.
event-joined = { $player-who ->
    [you] Entri
   *[other] { $player } entra
} in partita.

event-skipped = { $player-who ->
    [you] Salti
   *[other] { $player } salta
} il turno.
event-skipped-all = Tutti gli altri saltano il turno, e tocca ancora a { $player-who ->
    [you] te
   *[other] { $player }
}.
event-reversed = Ora il giro va { $direction ->
    [forward] in avanti
   *[reversed] al contrario
}.
event-direction-changed = Il giro cambia verso.
event-threatened = { $player-who ->
    [you] Rischi
   *[other] { $player } rischia
} di pescare { $count } { $count ->
    [one] carta
   *[other] carte
}.
event-threatened-until-color = { $player-who ->
    [you] Devi
   *[other] { $player } deve
} pescare finché non esce quel colore.
event-swapped = { $player-who ->
    [you] Scambi
   *[other] { $player } scambia
} le carte con { $other-who ->
    [you] te
   *[other] { $other }
}.
event-rotated = Ognuno passa le sue carte a chi viene dopo.
event-shuffled = Le carte di tutti vengono mescolate e ridistribuite.
event-received = { $player-who ->
    [you] Ricevi
   *[other] { $player } riceve
} { $cards }.
event-discarded = { $player-who ->
    [you] Scarti
   *[other] { $player } scarta
} anche { $card }.
event-revealed = { $player-who ->
    [you] Scopri
   *[other] { $player } scopre
} { $card }.
event-turned-over = Si gira tutto sul lato { $side ->
    [light] chiaro
   *[dark] scuro
}. In cima c'è { $card }.
event-refilled = Gli scarti tornano nel mazzo: { $count } { $count ->
    [one] carta
   *[other] carte
}.

event-round-won = { $player-who ->
    [you] Vinci
   *[other] { $player } vince
} la manche.
event-blocked-no-cards = Nessuno ha giocato né pescato: la manche è bloccata.
event-blocked-turn-limit = I turni sono finiti: la manche è bloccata.
event-scored = { $player-who ->
    [you] Fai
   *[other] { $player } fa
} { $points } { $points ->
    [one] punto
   *[other] punti
}, per un totale di { $total }.
event-placed = { $player-who ->
    [you] Chiudi
   *[other] { $player } chiude
}: { $place }° posto.
event-knocked-out = { $player-who ->
    [you] Sei
   *[other] { $player } è
} fuori dalla manche con { $count } { $count ->
    [one] carta
   *[other] carte
}.
event-eliminated = { $player-who ->
    [you] Sei
   *[other] { $player } è
} fuori dalla partita.
event-match-drawn = La partita finisce senza vincitori.
event-match-won = { $player-who ->
    [you] Vinci
   *[other] { $player } vince
} la partita!
event-match-won-by-team = { $player-who ->
    [you] La tua squadra
   *[other] La squadra di { $player }
} vince la partita!

notice-rules = Regole: { $rules }.
notice-rules-changed = Regole: { $rules }, con { $changes }.
notice-rules-replace = Non vale più quanto impostato per { $options }.
notice-cards-help = `aiuto` spiega che cosa fa ogni carta.
notice-option = L'opzione { $option } è { $value }.
notice-box-dropped = Le tue modifiche alla scatola sono annullate.
notice-seeded = Il mazzo è mescolato con il nuovo seed.

notice-seated = Giocatori: { $players }.
notice-left = { $player-who ->
    [you] Te ne vai.
   *[other] { $player } se ne va.
}
notice-joined = { $player-who ->
    [you] Entri
   *[other] { $player } entra
} in gioco.
notice-renamed = { $player-who ->
    [you] Ora ti chiami
   *[other] { $player } ora si chiama
} { $other }.
notice-dealer = { $player-who ->
    [you] Darai tu
   *[other] { $player } darà
} le carte.
notice-dealer-by-cut = Darà le carte chi alza la più alta.
notice-bot-plays = Il bot { $bot } gioca per { $player-who ->
    [you] te
   *[other] { $player }
}.
notice-human-plays = Una persona gioca per { $player-who ->
    [you] te
   *[other] { $player }
}.
notice-bots-on = I bot sono attivi.
notice-bots-held = I bot sono in pausa.
notice-view-of = Vista: { $player-who ->
    [you] le tue carte
   *[other] { $player }
}.
notice-view = Vista: { $view ->
    [all] tutto
    [public] pubblica
    [turn] chi è di turno
   *[other] { $view }
}.

notice-hand = { $player-who ->
    [you] Avrai
   *[other] { $player } avrà
} { $count } { $count ->
    [one] carta
   *[other] carte
}.
notice-hand-replaced = { $player-who ->
    [you] Avrai
   *[other] { $player } avrà
} invece { $count } { $count ->
    [one] carta
   *[other] carte
}; la mano di prima è finita sotto il mazzo.
notice-top = La prima carta sarà { $card }.
notice-score = { $player-who ->
    [you] Partirai
   *[other] { $player } partirà
} con { $points } { $points ->
    [one] punto
   *[other] punti
}.
notice-detail = Il campo `{ $field }` della posizione è impostato.
notice-deck = Il mazzo ha { $count } { $count ->
    [one] carta
   *[other] carte
}.
notice-reset = Il tavolo è sgombro.

notice-pace = I bot aspettano { $ms } ms prima di ogni mossa.
notice-sort = Le carte sono ordinate per { $order ->
    [number] numero
   *[color] colore
}.
notice-name = Con `nuova` giocherai come { $name }.
notice-undone = { $count ->
    [one] Annullato { $count } comando.
   *[other] Annullati { $count } comandi.
}
notice-saved = File salvato: { $file }.
notice-loaded = File caricato: { $file }.

notice-fault-start = Il programma che gioca per { $player-who ->
    [you] te
   *[other] { $player }
} non è partito.
notice-fault-timeout = Il programma che gioca per { $player-who ->
    [you] te
   *[other] { $player }
} ha un problema (tempo scaduto); random finisce la manche.
notice-fault-crash = Il programma che gioca per { $player-who ->
    [you] te
   *[other] { $player }
} ha un problema (arresto improvviso); random finisce la manche.
notice-fault-malformed = Il programma che gioca per { $player-who ->
    [you] te
   *[other] { $player }
} ha un problema (risposta illeggibile); random finisce la manche.
notice-fault-illegal = Il programma che gioca per { $player-who ->
    [you] te
   *[other] { $player }
} ha un problema (mossa non valida); random finisce la manche.
notice-timed-out = Tempo scaduto per { $player-who ->
    [you] te
   *[other] { $player }
}.
notice-interrupted = I bot si sono fermati; `bots on` li fa ripartire.
notice-interrupted-enter = I bot si sono fermati; Invio li fa ripartire.
