### Model-written translation of ../en/table.ftl.

todo-turn = Tocca a { $player-who ->
    [you] te
   *[other] { $player }
}.
todo-turn-paused = Tocca a { $player-who ->
    [you] te
   *[other] { $player }
}; `aspetta` se nessuno interviene.
todo-must-name-color = { $player-who ->
    [you] Devi
   *[other] { $player } deve
} scegliere il colore.
todo-must-play-more = { $player-who ->
    [you] Devi
   *[other] { $player } deve
} giocare un'altra carta con quel numero.
todo-may-play-drawn = { $player-who ->
    [you] Puoi
   *[other] { $player } può
} giocare la carta pescata.
todo-may-play-drawn-or-pass = { $player-who ->
    [you] Puoi
   *[other] { $player } può
} giocare la carta pescata se va bene, o passare.
todo-chance = I bot aspettano: { $player-who ->
    [you] puoi
   *[other] { $player } può
} scrivere { $commands }.
todo-in-next-deal = Giochi dalla prossima manche.
todo-waiting-for-seat = Avrai le carte appena si libera un posto.

todo-marked-card = una carta segnata con *
todo-play-or-draw = Gioca { $cards }, oppure `pesca`.
todo-play = Gioca { $cards }.
todo-draw = Nessuna carta va bene: `pesca`.
todo-play-or-keep = { $card } va bene. Vuoi giocare questa carta? { $room ->
    [yes] Scrivi
   *[no] Rispondi
} `sì` o `no`.
todo-play-drawn = { $card } va bene, e si deve giocare: `gioca`.
todo-pass = La carta non va bene: `passa`.
todo-play-more = Continua con { $cards }.
todo-jump-in = Se vuoi, `intervieni` con { $cards }.
todo-color = Scegli il colore: { $colors }.
todo-color-to-draw = Scegli il colore fino a cui dovrai pescare: { $colors }.
todo-take = `pesca` { $count } { $count ->
    [one] carta
   *[other] carte
}.
todo-take-or-stack = `pesca` { $count } { $count ->
    [one] carta
   *[other] carte
}, o rispondi con { $cards }.
todo-take-until = `pesca` finché non esce il colore { $color }.
todo-challenge = Oppure `sfida`: se { $player-who ->
    [you] avevi
   *[other] { $player } aveva
} il colore { $color }, { $player-who ->
    [you] peschi tu
   *[other] pesca al posto tuo
}; se no, ne peschi { $more ->
    [yes] { $count } in più
   *[no] { $count }
}.
todo-challenge-unnamed = Oppure `sfida`: se aveva il colore { $color }, pesca al posto tuo; se no, ne peschi { $more ->
    [yes] { $count } in più
   *[no] { $count }
}.

todo-tap-seat-back = Un bot gioca per te. Tocca lo schermo per riprendere il posto.
todo-tap-uno = Presto, tocca UNO!
todo-tap-turn = Tocca a { $player-who ->
    [you] te
   *[other] { $player }
}
todo-tap-play-or-draw = Tocca a te! Scegli una carta sollevata, o pesca.
todo-tap-play = Tocca a te! Scegli una carta sollevata.
todo-tap-draw = Tocca a te. Nessuna carta va bene: pesca.
todo-tap-play-or-keep = La nuova carta va bene! Giocala, o passa.
todo-tap-play-drawn = La nuova carta va bene. Giocala!
todo-tap-pass = La nuova carta non va bene: passa.
todo-tap-play-more = Ora tocca la prossima carta.
todo-tap-jump-in = Puoi intervenire!
todo-tap-take = Pesca { $count } { $count ->
    [one] carta
   *[other] carte
}.
todo-tap-take-or-stack = Pesca { $count } { $count ->
    [one] carta
   *[other] carte
}, o rispondi.
todo-tap-take-until = Pesca finché non esce il colore { $color }.
todo-tap-challenge = Oppure sfida: se aveva il colore { $color }, pesca al posto tuo; se no, ne peschi { $more ->
    [yes] { $count } in più
   *[no] { $count }
}.

ask-color = Che colore?
ask-who-draws = Chi pesca?
ask-swap = Con chi scambi?
ask-card = Quale carta?
ask-move = Quale mossa?

look-peek = (sbirciata) { $answer }
look-refused = Rifiutato ({ $code }): { $error }
look-removed = Carta tolta: { $card }.
look-hand-points = { $player }: { $cards } ({ $points } { $points ->
    [one] punto
   *[other] punti
})
look-no-moves = In questa vista non ci sono mosse possibili.
look-cancelled = Non è stato giocato niente.
look-empty-log = La cronaca è vuota.
look-card = { $card }: codice d'azione { $code }, valore { $value }
look-by-symbol = Per simbolo:
look-by-color = Per colore:
look-by-both = Per entrambi:
look-scores-single = Punteggi (manche unica): { $scores }
look-scores-rounds = Punteggi ({ $rounds } manche): { $scores }
look-scores-target = Punteggi (si arriva a { $target }): { $scores }
look-scores-target-or-rounds = Punteggi (si arriva a { $target }, o { $rounds } manche): { $scores }
look-no-players = nessun giocatore
look-rules = Regole: { $rules }, da { $least } a { $most } giocatori.
look-box-changed = La scatola è stata modificata, e `scatola` la mostra.

look-state = Manche { $round }, fase { $phase }, giro { $direction ->
    [forward] in avanti
   *[reversed] al contrario
}. In cima { $card }; mazzo { $deck }, scarti { $discards }.
look-setup = Fase di preparazione; mazzo { $deck }.
look-side = Si gioca sul lato { $side ->
    [light] chiaro
   *[dark] scuro
}.
look-side-and-back = Si gioca sul lato { $side ->
    [light] chiaro
   *[dark] scuro
}; il mazzo mostra { $card }.
look-row-out = { $points } { $points ->
    [one] punto
   *[other] punti
}, fuori
look-row-count = { $points } { $points ->
    [one] punto
   *[other] punti
}, { $count } { $count ->
    [one] carta
   *[other] carte
}
look-row-cards = { $points } { $points ->
    [one] punto
   *[other] punti
}, { $count } { $count ->
    [one] carta
   *[other] carte
}: { $cards }
look-row-backs = retro: { $cards }
look-at-stake = In ballo: { $count } { $count ->
    [one] carta
   *[other] carte
}.
look-places = Ordine d'arrivo: { $players }.
look-exposed = Da beccare: { $player }.
look-winner = { $player-who ->
    [you] Hai
   *[other] { $player } ha
} vinto l'ultima manche.
look-champion = { $player-who ->
    [you] Hai
   *[other] { $player } ha
} vinto la partita.

panel-face-reverse = Giro
panel-face-skip-everyone = SalTut
panel-face-discard-all = Scarta
panel-face-reverse-draw-four = Giro+4
panel-face-roulette = Roulet
panel-face-shuffle-hands = Mesc.
panel-face-wild = Jolly
panel-face-any = tutti

panel-top = In cima: { $card }
panel-deck = Mazzo: { $count } { $count ->
    [one] carta
   *[other] carte
}
panel-deck-back = Mazzo: { $count }, retro { $card }
panel-round-to = Manche { $round }, si arriva a { $target }
panel-round-of = Manche { $round } di { $rounds }

panel-counts = Carte: { $counts }
panel-last-card = { $player } 1!
panel-last-card-no-call = { $player } 1 (senza UNO)
panel-backs = Retro { $player-who ->
    [you] delle tue carte
   *[other] delle carte di { $player }
}: { $cards }
panel-team = Squadra: { $player } con { $partners }
panel-partner = { $player-who ->
    [you] te
   *[other] { $player }
}
panel-hand = { $player-who ->
    [you] Le tue carte
   *[other] Le carte di { $player }
}
panel-own-hand = Le tue carte
panel-near-mercy = Hai { $count } { $count ->
    [one] carta
   *[other] carte
}; a { $limit } sei fuori.
panel-call-now = { $room ->
    [yes] Scrivi
   *[no] Di'
} `uno` prima che ti becchino!
panel-catch = { $player-who ->
    [you] Non hai
   *[other] { $player } non ha
} detto UNO: `becca`!
panel-multiples = I numeri uguali si possono giocare insieme: `{ $command }`.
panel-call-due = Aggiungi `uno` alla tua mossa, o possono beccarti.
panel-or-enter = O premi Invio per continuare.
panel-or-wait = Oppure `aspetta`.
panel-bots-held = Invio fa ripartire i bot.

summary-places = Ordine d'arrivo: { $players }
summary-holds = { $player-who ->
    [you] Tu hai
   *[other] { $player } ha
} { $cards }
summary-knocked-out = { $player-who ->
    [you] Tu sei
   *[other] { $player } è
} fuori
summary-knocked-out-points = { $player-who ->
    [you] Tu sei
   *[other] { $player } è
} fuori: { $points } { $points ->
    [one] punto
   *[other] punti
}
summary-points = { $points } { $points ->
    [one] punto
   *[other] punti
}
summary-sum = { $parts } = { $points } { $points ->
    [one] punto
   *[other] punti
}
summary-scorer = { $player-who ->
    [you] Fai
   *[other] { $player } fa
} { $sum }.
summary-team-scorer = { $player-who ->
    [you] La tua squadra
   *[other] La squadra di { $player }
} fa { $sum }.
summary-eliminated = { $player } { $points } (fuori)
summary-final = Punteggi finali: { $scores }
summary-after-round = Punteggi dopo la manche { $round } di { $rounds }: { $scores }
summary-first-to = Punteggi, vince chi arriva a { $target }: { $scores }
summary-lowest-wins = Punteggi, a { $target } vince il più basso: { $scores }
summary-out-at = Punteggi, fuori a { $target }: { $scores }
summary-review = `analisi` valuta le tue mosse.
summary-review-named = `analisi NOME` valuta le mosse di un giocatore.
summary-next-round = Invio inizia la prossima manche.
summary-rematch = `rivincita` inizia un'altra partita.

undone-list = Ho annullato { $what }.
undone-play = { $player-who ->
    [you] la tua carta { $card }
   *[other] la carta { $card } di { $player }
}
undone-color = { $player-who ->
    [you] la tua scelta del colore { $color }
   *[other] il colore { $color } scelto da { $player }
}
undone-draw = { $player-who ->
    [you] la tua pescata
   *[other] la pescata di { $player }
}
undone-pass = la fine { $player-who ->
    [you] del tuo turno
   *[other] del turno di { $player }
}
undone-uno = { $player-who ->
    [you] il tuo UNO
   *[other] l'UNO di { $player }
}
undone-catch = { $player-who ->
    [you] la tua segnalazione
   *[other] la segnalazione di { $player }
} dell'UNO non detto
undone-challenge = { $player-who ->
    [you] la tua sfida
   *[other] la sfida di { $player }
}
undone-leave = { $player-who ->
    [you] la tua uscita
   *[other] l'uscita di { $player }
}
undone-wait = la rinuncia a un'occasione
undone-with-replies = { $item } (e { $count } { $count ->
    [one] mossa
   *[other] mosse
} dopo)
undone-game = il cambio di partita
undone-deal = la distribuzione delle carte
undone-abandon = la fine della partita
undone-seating = il cambio dei posti
undone-arrangement = la preparazione
undone-rules = il cambio di regole
undone-seed = il nuovo seed
undone-bots = la pausa o la ripresa dei bot
undone-repeat = un UNO ripetuto
undone-earlier = { $count } { $count ->
    [one] comando precedente
   *[other] comandi precedenti
}
