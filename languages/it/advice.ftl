### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
    [command] gioca { $card }
   *[gerund] giocare { $card }
}
hint-move-jump-in = { $form ->
    [command] intervieni con { $card }
   *[gerund] intervenire con { $card }
}
hint-move-color = { $form ->
    [command] scegli { $color }
   *[gerund] scegliere { $color }
}
hint-move-take = { $form ->
    [command] prendi le carte
   *[gerund] prendere le carte
}
hint-move-draw = { $form ->
    [command] pesca
   *[gerund] pescare
}
hint-move-pass = { $form ->
    [command] tieni la carta pescata
   *[gerund] tenere la carta pescata
}
hint-move-challenge = { $form ->
    [command] sfida
   *[gerund] sfidare
}
hint-move-catch = { $form ->
    [command] becca chi non ha detto UNO
   *[gerund] beccare chi non ha detto UNO
}
hint-move-uno = { $form ->
    [command] di' UNO
   *[gerund] dire UNO
}
hint-move-wait = { $form ->
    [command] aspetta
   *[gerund] aspettare
}
hint-move-leave = { $form ->
    [command] lascia la partita
   *[gerund] lasciare la partita
}

hint-move-aiming = { $player-who ->
    [you] { $play } contro di te
   *[other] { $play } contro { $player }
}
hint-move-naming = { $form ->
    [command] { $play } e scegli { $color }
   *[gerund] { $play } e scegliere { $color }
}
hint-move-swapping = { $play } e { $form ->
    [command] scambia
   *[gerund] scambiare
} con { $player-who ->
    [you] te
   *[other] { $player }
}
hint-move-another = { $form ->
   *[either] { $play } e un altro { $kind }
}
hint-move-calling = { $play }, e di' UNO
hint-move-with-call = { $play } dicendo UNO
hint-move-without-call = { $play } senza dire UNO

hint-percent = { $number }%
hint-wins = { $stake ->
    [match] { $command }: { $chance } di probabilità di vincere la partita.
   *[round] { $command }: { $chance } di probabilità di vincere.
}
hint-equal = { $command }: più o meno lo stesso.
hint-remark = { $line } { $remark }.

hint-beats = è meglio che { $beaten }, perché { $reason }
hint-bluff = è un bluff: se { $player-who ->
    [you] sfidi
   *[other] { $player } ti sfida
}, peschi { $count } { $count ->
    [one] carta
   *[other] carte
}
hint-bluff-for-color = è un bluff: se { $player-who ->
    [you] sfidi
   *[other] { $player } ti sfida
}, peschi finché non esce il colore
hint-wrong-challenge = se sbagli, peschi { $count } { $count ->
    [one] carta
   *[other] carte
}
hint-wrong-challenge-for-color = se sbagli, peschi fino al colore, e poi ancora

reason-goes-out = così finisci le carte
reason-catches = { $player-who ->
    [you] non hai detto UNO, e devi pescare
   *[other] { $player } non ha detto UNO, e deve pescare
}
reason-calls-uno = così nessuno può beccarti
reason-nothing-fits = nessuna carta va bene
reason-likely-bluff = { $player-who ->
    [you] qui bluffi { $often }, e allora devi prendere le carte
   *[other] qui { $player } bluffa { $often }, e allora deve prendere le carte
}
reason-unlikely-bluff = qui { $player-who ->
    [you] bluffi
   *[other] { $player } bluffa
} { $often }, e una sfida sbagliata costa 2 carte in più
reason-shows-hand = comunque vada, vedi { $player-who ->
    [you] le tue carte
   *[other] le carte di { $player }
}
reason-passes-penalty = così passi { $count } { $count ->
    [one] carta
   *[other] carte
} a { $player-who ->
    [you] te
   *[other] { $player }
}
reason-leaves-fewer = così resti con { $count } { $count ->
    [one] carta
   *[other] carte
} invece di { $instead }
reason-sheds = così ti liberi di una carta
reason-keeps-wild = così tieni { $card } per quando non hai altro da giocare
reason-keeps = così tieni { $card } per dopo
reason-strikes = così { $player-who ->
    [you] peschi
   *[other] fai pescare a { $player }
} { $count } { $count ->
    [one] carta
   *[other] carte
}
reason-leaves-color = così resti con { $count } { $count ->
    [one] carta
   *[other] carte
} di colore { $color } da giocare, mentre l'altra mossa { $instead ->
    [0] non te ne lascia nessuna
   *[other] te ne lascia { $instead }
} del suo colore
reason-cannot-play = così { $player-who ->
    [you] non puoi
   *[other] { $player } non può
} giocare prima del tuo prossimo turno

reason-drew-on = { $player-who ->
    [you] hai
   *[other] { $player } ha
} pescato { $count ->
    [1] sul colore { $color }
    [2] due volte sul colore { $color }
   *[other] { $count } volte sul colore { $color }
}, quindi { $player-who ->
    [you] puoi
   *[other] può
} giocare { $often }
reason-backs = a giudicare dal retro delle carte, poi { $player-who ->
    [you] puoi
   *[other] { $player } può
} giocare { $often }
reason-can-play = poi { $player-who ->
    [you] puoi
   *[other] { $player } può
} giocare { $often }
reason-other-goes-out = { $player-who ->
    [you] chiudi
   *[other] { $player } chiude
} prima del tuo prossimo turno { $often }
reason-can-follow = al prossimo turno puoi giocare { $often }
reason-is-penalised = poi ti arriva una penalità { $often }
reason-runs-out = chiudi senza più pescare { $often }
reason-guilty = la sfida riesce { $often }

reason-often = { $times ->
    [0] molto di rado
    [1] una volta su 10
    [10] quasi sempre
   *[other] { $times } volte su 10
}
reason-often-in-ten = { $times } volte su 10 invece di { $instead }
reason-often-in-hundred = { $times ->
    [1] una volta su 100 invece di { $instead }
   *[other] { $times } volte su 100 invece di { $instead }
}
reason-often-instead = { $often }, invece che { $instead }

lesson-goes-out = Quando puoi giocare l'ultima carta, giocala.
lesson-catches = Se qualcuno non dice UNO, beccalo.
lesson-calls-uno = Di' UNO quando ti resta una carta sola.
lesson-sheds = Se una carta va bene, di solito conviene giocarla.
lesson-likely-bluff = Sfida chi probabilmente aveva il colore di prima.
lesson-unlikely-bluff = Sfida solo se hai motivo di sospettare un bluff.
lesson-shows-hand = Un'occhiata alla mano di un altro può valere due carte.
lesson-passes-penalty = Quando puoi, passa la penalità a un altro.
lesson-leaves-fewer = Conta quante carte ti lascerebbe ogni mossa.
lesson-keeps-wild = Tieni i jolly per la fine, anche a costo di pescare.
lesson-keeps = Tieni le carte forti per quando servono.
lesson-strikes = Usa le carte Pesca finché possono frenare qualcuno.
lesson-leaves-color = Resta sul colore di cui hai più carte.
lesson-partner = Aiuta chi è in squadra con te.
lesson-drew-on = Ricorda su quali colori gli altri hanno pescato.
lesson-can-play = Gioca carte a cui è difficile rispondere.
lesson-other-goes-out = Se qualcuno sta per chiudere, per prima cosa fermalo.
lesson-can-follow = Tieniti una carta da giocare al prossimo turno.
lesson-is-penalised = Pensa a che cosa potrebbe tornarti indietro.
lesson-runs-out = Pensa all'ordine delle ultime carte, perché ognuna vada sulla precedente.
lesson-no-choice = Non c'era niente da scegliere.
lesson-no-mistake = Nessuna mossa era davvero sbagliata.
lesson-no-reason = C'era una mossa migliore.

review-heading = { $player-who ->
    [you] Manche { $round }. { $lesson }
   *[other] Manche { $round }, per { $player }. { $lesson }
}
review-chance = { $stake ->
    [match] Le tue probabilità di vincere la partita:
   *[round] Le tue probabilità di vincere la manche:
}
chart-turn = turno
review-moment = Turno { $turn }: su { $top } avevi { $hand }.
review-blame = Hai deciso di { $made }, e le tue probabilità sono scese da { $before } a { $after }. { $verdict }
review-praise = Bella mossa! { $verdict } Ti ha dato { $chance } invece di { $instead }.
review-lucky = Hai avuto fortuna.
review-unlucky = Hai avuto sfortuna.
review-left-out = { $count ->
    [one] La manche è stata lunghissima, quindi manca la tua prima mossa.
   *[other] La manche è stata lunghissima, quindi mancano le tue prime { $count } mosse.
}
review-summary = { $length } { $luck }

review-better = Era meglio { $better }.
review-better-since = Era meglio { $better }, perché { $reason }.
review-better-than = { $made } era meglio che { $obvious }.
review-better-than-since = { $made } era meglio che { $obvious }, perché { $reason }.

review-retry-same = È la stessa mossa di prima. Ti dà { $earlier }, mentre { $best } dà { $most }.
review-retry-best = È la mossa migliore. Ti dà { $most } invece di { $earlier }.
review-retry-other = { $outcome ->
    [better] Meglio di prima.
    [worse] Peggio di prima.
   *[equal] Più o meno come prima.
} Ti dà { $chance }, il primo tentativo dava { $earlier }, e { $best } dà { $most }.
