### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
    [command] juega { $card }
   *[gerund] jugar { $card }
}
hint-move-jump-in = { $form ->
    [command] cuélate con { $card }
   *[gerund] colarte con { $card }
}
hint-move-color = { $form ->
    [command] elige { $color }
   *[gerund] elegir { $color }
}
hint-move-take = { $form ->
    [command] roba las cartas
   *[gerund] robar las cartas
}
hint-move-draw = { $form ->
    [command] roba
   *[gerund] robar
}
hint-move-pass = { $form ->
    [command] quédate con la carta robada
   *[gerund] quedarte con la carta robada
}
hint-move-challenge = { $form ->
    [command] desafía
   *[gerund] desafiar
}
hint-move-catch = { $form ->
    [command] atrapa a quien no dijo UNO
   *[gerund] atrapar a quien no dijo UNO
}
hint-move-uno = { $form ->
    [command] di UNO
   *[gerund] decir UNO
}
hint-move-wait = { $form ->
    [command] espera
   *[gerund] esperar
}
hint-move-leave = { $form ->
    [command] retírate
   *[gerund] retirarte
}

hint-move-aiming = { $player-who ->
    [you] { $play } contra ti
   *[other] { $play } contra { $player }
}
hint-move-naming = { $form ->
    [command] { $play } y elige { $color }
   *[gerund] { $play } y elegir { $color }
}
hint-move-swapping = { $play } y { $form ->
    [command] cambia
   *[gerund] cambiar
} de mano { $player-who ->
    [you] contigo
   *[other] con { $player }
}
hint-move-another = { $form ->
   *[either] { $play } y otro { $kind }
}
hint-move-calling = { $play }, y di UNO
hint-move-with-call = { $play } diciendo UNO
hint-move-without-call = { $play } sin decir UNO

hint-percent = { $number }%
hint-wins = { $stake ->
    [match] { $command }: gana la partida el { $chance } de las veces.
   *[round] { $command }: gana el { $chance } de las veces.
}
hint-equal = { $command }: casi igual de bien.
hint-remark = { $line } { $remark }.

hint-beats = es mejor que { $beaten }, porque { $reason }
hint-bluff = es un engaño: si { $player-who ->
    [you] desafías
   *[other] { $player } te desafía
}, robas { $count } { $count ->
    [one] carta
   *[other] cartas
}
hint-bluff-for-color = es un engaño: si { $player-who ->
    [you] desafías
   *[other] { $player } te desafía
}, robas hasta que salga el color
hint-wrong-challenge = si te equivocas, robas { $count } { $count ->
    [one] carta
   *[other] cartas
}
hint-wrong-challenge-for-color = si te equivocas, robas hasta que salga el color, y más

reason-goes-out = te deja sin cartas
reason-catches = { $player-who ->
    [you] no dijiste UNO, y tendrás que robar
   *[other] { $player } no dijo UNO, y tendrá que robar
}
reason-calls-uno = así nadie puede atraparte
reason-nothing-fits = ninguna carta sirve
reason-likely-bluff = aquí { $player-who ->
    [you] engañas { $often }, y entonces robas
   *[other] { $player } engaña { $often }, y entonces roba
} las cartas
reason-unlikely-bluff = aquí { $player-who ->
    [you] engañas
   *[other] { $player } engaña
} { $often }, y fallar el desafío cuesta 2 cartas más
reason-shows-hand = aciertes o no, ves { $player-who ->
    [you] tu mano
   *[other] la mano de { $player }
}
reason-passes-penalty = { $player-who ->
    [you] te pasa { $count } { $count ->
        [one] carta
       *[other] cartas
    }
   *[other] le pasa { $count } { $count ->
        [one] carta
       *[other] cartas
    } a { $player }
}
reason-leaves-fewer = te deja con { $count } { $count ->
    [one] carta
   *[other] cartas
} en vez de { $instead }
reason-sheds = te libra de una carta
reason-keeps-wild = guardas tu { $card } para cuando no sirva nada más
reason-keeps = guardas tu { $card } para después
reason-strikes = { $player-who ->
    [you] te hace robar { $count } { $count ->
        [one] carta
       *[other] cartas
    }
   *[other] hace robar { $count } { $count ->
        [one] carta
       *[other] cartas
    } a { $player }
}
reason-leaves-color = te deja { $count } { $count ->
    [one] carta
   *[other] cartas
} de color { $color } para seguir, y la otra jugada { $instead ->
    [0] no deja ninguna
   *[other] deja { $instead }
} de su color
reason-cannot-play = así { $player-who ->
    [you] no puedes
   *[other] { $player } no puede
} jugar antes de tu próximo turno

reason-drew-on = { $player-who ->
    [you] robaste
   *[other] { $player } robó
} { $count ->
    [1] con { $color }
    [2] dos veces con { $color }
   *[other] { $count } veces con { $color }
} en la mesa, así que { $player-who ->
    [you] puedes
   *[other] puede
} jugar { $often }
reason-backs = a juzgar por los dorsos, { $player-who ->
    [you] podrás
   *[other] { $player } podrá
} jugar { $often }
reason-can-play = así { $player-who ->
    [you] puedes
   *[other] { $player } puede
} jugar { $often }
reason-other-goes-out = { $player-who ->
    [you] te quedas
   *[other] { $player } se queda
} sin cartas antes de tu próximo turno { $often }
reason-can-follow = puedes jugar en tu próximo turno { $often }
reason-is-penalised = así te cae un castigo { $often }
reason-runs-out = terminas sin volver a robar { $often }
reason-guilty = el desafío acierta { $often }

reason-often = { $times ->
    [0] muy rara vez
    [1] 1 de cada 10 veces
    [10] casi siempre
   *[other] { $times } de cada 10 veces
}
reason-often-in-ten = { $times } de cada 10 veces en lugar de { $instead }
reason-often-in-hundred = { $times } de cada 100 veces en lugar de { $instead }
reason-often-instead = { $often }, en lugar de { $instead }

lesson-goes-out = Si puedes jugar tu última carta, juégala.
lesson-catches = Fíjate en quién olvida decir UNO, y no lo dejes pasar.
lesson-calls-uno = Di UNO cuando te quede una sola carta.
lesson-sheds = Si una carta sirve, casi siempre conviene jugarla.
lesson-likely-bluff = Desafía a quien probablemente tenía el color anterior.
lesson-unlikely-bluff = Desafía solo si tienes motivos para sospechar un engaño.
lesson-shows-hand = Ver la mano de otra persona puede valer dos cartas.
lesson-passes-penalty = Pasa el castigo siempre que puedas.
lesson-leaves-fewer = Cuenta cuántas cartas te dejaría cada jugada.
lesson-keeps-wild = Guarda los comodines para el final, aunque tengas que robar.
lesson-keeps = Guarda tus cartas fuertes para cuando hagan falta.
lesson-strikes = Usa las cartas de robar mientras aún puedan frenar a alguien.
lesson-leaves-color = Quédate en el color del que tengas más cartas.
lesson-partner = Ayuda a jugar a tu equipo.
lesson-drew-on = Recuerda con qué colores tuvieron que robar los demás.
lesson-can-play = Haz que a los demás les cueste seguir tu carta.
lesson-other-goes-out = Si alguien está a punto de terminar, lo primero es impedirlo.
lesson-can-follow = Guárdate una carta para tu próximo turno.
lesson-is-penalised = Piensa en lo que te pueden devolver.
lesson-runs-out = Planea el orden de tus últimas cartas, para que cada una sirva sobre la anterior.
lesson-no-choice = No había nada que elegir.
lesson-no-mistake = No hubo ningún error claro.
lesson-no-reason = Había una jugada mejor.

review-heading = { $player-who ->
    [you] Ronda { $round }. { $lesson }
   *[other] Ronda { $round }, para { $player }. { $lesson }
}
review-chance = Tu probabilidad de ganar la { $stake ->
    [match] partida
   *[round] ronda
}:
chart-turn = turno
review-moment = Turno { $turn }: con { $top } en la mesa, tenías { $hand }.
review-blame = Al { $made }, tu probabilidad bajó del { $before } al { $after }. { $verdict }
review-praise = ¡Bien jugado! { $verdict } Te dio un { $chance } en vez de un { $instead }.
review-lucky = La suerte estuvo de tu lado.
review-unlucky = La suerte no te acompañó.
review-left-out = La ronda fue muy larga, así que { $count ->
    [one] se omite tu primera jugada
   *[other] se omiten tus primeras { $count } jugadas
}.
review-summary = { $length } { $luck }

review-better = Era mejor { $better }.
review-better-since = Era mejor { $better }, porque { $reason }.
review-better-than = { $made } fue mejor que { $obvious }.
review-better-than-since = { $made } fue mejor que { $obvious }, porque { $reason }.

review-retry-same = Es la misma jugada de antes. Te da un { $earlier }, y { $best } da un { $most }.
review-retry-best = Es la mejor jugada. Te da un { $most } en vez de un { $earlier }.
review-retry-other = { $outcome ->
    [better] Mejor que antes.
    [worse] Peor que antes.
   *[equal] Más o menos igual que antes.
} Te da un { $chance }, tu primer intento daba un { $earlier }, y { $best } da un { $most }.
