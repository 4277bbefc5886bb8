### Model-written translation of ../en/table.ftl.

todo-turn = { $player-who ->
    [you] Te toca
   *[other] Le toca a { $player }
}.
todo-turn-paused = { $player-who ->
    [you] Te toca
   *[other] Le toca a { $player }
}; escribe `esperar` si nadie se cuela.
todo-must-name-color = { $player } { $player-who ->
    [you] debes
   *[other] debe
} elegir el color.
todo-must-play-more = { $player } { $player-who ->
    [you] debes
   *[other] debe
} jugar otra carta de ese número.
todo-may-play-drawn = { $player } { $player-who ->
    [you] puedes
   *[other] puede
} jugar la carta robada.
todo-may-play-drawn-or-pass = { $player } { $player-who ->
    [you] puedes
   *[other] puede
} jugar la carta robada si sirve, o pasar.
todo-chance = Los bots esperan: { $player-who ->
    [you] puedes
   *[other] { $player } puede
} escribir { $commands }.
todo-in-next-deal = Entras en el próximo reparto.
todo-waiting-for-seat = Recibirás cartas cuando quede un asiento libre.

todo-marked-card = una carta marcada con *
todo-play-or-draw = Juega { $cards }, o escribe `robar`.
todo-play = Juega { $cards }.
todo-draw = Ninguna carta sirve: `robar`.
todo-play-or-keep = { $card } sirve. ¿La juegas? { $room ->
    [yes] Escribe
   *[no] Di
} `sí` o `no`.
todo-play-drawn = { $card } sirve, y hay que jugarla: `jugar`.
todo-pass = La carta no sirve: `pasar`.
todo-play-more = Sigue con { $cards }.
todo-jump-in = Vale `colarse` con { $cards }.
todo-color = Elige el color: { $colors }.
todo-color-to-draw = Elige un color, y robarás hasta que salga: { $colors }.
todo-take = Te toca `robar` { $count } { $count ->
    [one] carta
   *[other] cartas
}.
todo-take-or-stack = Te toca `robar` { $count } { $count ->
    [one] carta
   *[other] cartas
}, o pasar el castigo con { $cards }.
todo-take-until = Te toca `robar` hasta que salga { $color }.
todo-challenge = O `desafiar`: si { $player-who ->
    [you] tenías algo { $color }, robas tú
   *[other] { $player } tenía algo { $color }, roba en tu lugar
}; si no, robas { $more ->
    [yes] { $count } más
   *[no] { $count }
}.
todo-challenge-unnamed = O `desafiar`: si tenía algo { $color }, roba en tu lugar; si no, robas { $more ->
    [yes] { $count } más
   *[no] { $count }
}.

todo-tap-seat-back = Un bot juega por ti. Toca la pantalla para recuperar tu asiento.
todo-tap-uno = ¡Rápido, toca UNO!
todo-tap-turn = { $player-who ->
    [you] Te toca
   *[other] Turno de { $player }
}
todo-tap-play-or-draw = ¡Tu turno! Toca una carta levantada o roba.
todo-tap-play = ¡Tu turno! Toca una carta levantada.
todo-tap-draw = Tu turno. Ninguna carta sirve: roba.
todo-tap-play-or-keep = ¡La nueva sirve! Juégala o pasa.
todo-tap-play-drawn = La nueva sirve. ¡Juégala!
todo-tap-pass = La nueva no sirve: pasa.
todo-tap-play-more = Ahora toca la siguiente carta.
todo-tap-jump-in = ¡Puedes colarte!
todo-tap-take = Roba { $count } { $count ->
    [one] carta
   *[other] cartas
}.
todo-tap-take-or-stack = Roba { $count } { $count ->
    [one] carta
   *[other] cartas
}, o { $count ->
    [one] pásala
   *[other] pásalas
}.
todo-tap-take-until = Roba hasta que salga { $color }.
todo-tap-challenge = O desafía: si tenía algo { $color }, roba en tu lugar; si no, robas { $more ->
    [yes] { $count } más
   *[no] { $count }
}.

ask-color = ¿Qué color?
ask-who-draws = ¿Quién roba?
ask-swap = ¿Con quién cambias?
ask-card = ¿Qué carta?
ask-move = ¿Qué jugada?

look-peek = (vistazo) { $answer }
look-refused = Rechazado ({ $code }): { $error }
look-removed = Se quitó { $card }.
look-hand-points = { $player }: { $cards } ({ $points } { $points ->
    [one] punto
   *[other] puntos
})
look-no-moves = En esta vista no hay jugadas posibles.
look-cancelled = No se jugó nada.
look-empty-log = El historial está vacío.
look-card = { $card }: código de acción { $code }, valor { $value }
look-by-symbol = Por símbolo:
look-by-color = Por color:
look-by-both = Por ambos:
look-scores-single = Puntos (una sola ronda): { $scores }
look-scores-rounds = Puntos ({ $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}): { $scores }
look-scores-target = Puntos (hasta { $target }): { $scores }
look-scores-target-or-rounds = Puntos (hasta { $target }, o { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}): { $scores }
look-no-players = sin jugadores
look-rules = Reglas: { $rules }, de { $least } a { $most } jugadores.
look-box-changed = La caja tiene cambios, y `caja` los muestra.

look-state = Ronda { $round }, fase { $phase }, sentido { $direction ->
    [forward] normal
   *[reversed] contrario
}. En la mesa, { $card }; mazo { $deck }, descartes { $discards }.
look-setup = Fase de preparación; mazo { $deck }.
look-side = Está en juego el lado { $side ->
    [light] claro
   *[dark] oscuro
}.
look-side-and-back = Está en juego el lado { $side ->
    [light] claro
   *[dark] oscuro
}; el mazo muestra { $card }.
look-row-out = { $points } { $points ->
    [one] punto
   *[other] puntos
}, fuera
look-row-count = { $points } { $points ->
    [one] punto
   *[other] puntos
}, { $count } { $count ->
    [one] carta
   *[other] cartas
}
look-row-cards = { $points } { $points ->
    [one] punto
   *[other] puntos
}, { $count } { $count ->
    [one] carta
   *[other] cartas
}: { $cards }
look-row-backs = dorsos: { $cards }
look-at-stake = Castigo: { $count } { $count ->
    [one] carta
   *[other] cartas
}.
look-places = Puestos: { $players }.
look-exposed = Sin decir UNO: { $player }.
look-winner = Victoria en la última ronda: { $player }.
look-champion = Victoria en la partida: { $player }.

panel-face-reverse = Rev
panel-face-skip-everyone = SalTot
panel-face-discard-all = Descar
panel-face-reverse-draw-four = Rev+4
panel-face-roulette = Ruleta
panel-face-shuffle-hands = Mezcla
panel-face-wild = Comodín
panel-face-any = todos

panel-top = Mesa: { $card }
panel-deck = Mazo: { $count } { $count ->
    [one] carta
   *[other] cartas
}
panel-deck-back = Mazo: { $count }, dorso { $card }
panel-round-to = Ronda { $round }, a { $target } { $target ->
    [one] punto
   *[other] puntos
}
panel-round-of = Ronda { $round } de { $rounds }

panel-counts = Cartas: { $counts }
panel-last-card = { $player } ¡1!
panel-last-card-no-call = { $player } 1 (sin UNO)
panel-backs = { $player-who ->
    [you] Tus dorsos
   *[other] Dorsos de { $player }
}: { $cards }
panel-team = Equipo: { $player } y { $partners }
panel-partner = { $player-who ->
    [you] tú
   *[other] { $player }
}
panel-hand = { $player-who ->
    [you] Tu mano
   *[other] Mano de { $player }
}
panel-own-hand = Tu mano
panel-near-mercy = Tienes { $count }; con { $limit } quedas fuera.
panel-call-now = ¡{ $room ->
    [yes] Escribe
   *[no] Di
} `uno` antes de que te atrapen!
panel-catch = { $player } no { $player-who ->
    [you] dijiste
   *[other] dijo
} UNO: ¡`atrapar`!
panel-multiples = Los números iguales pueden ir juntos: `{ $command }`.
panel-call-due = Añade `uno` a tu jugada, o te pueden atrapar.
panel-or-enter = O presiona Enter para seguir.
panel-or-wait = O `esperar`.
panel-bots-held = Con Enter siguen los bots.

summary-places = Puestos: { $players }
summary-holds = { $player } { $player-who ->
    [you] tienes
   *[other] tiene
} { $cards }
summary-knocked-out = { $player } { $player-who ->
    [you] quedas
   *[other] queda
} fuera
summary-knocked-out-points = { $player } { $player-who ->
    [you] quedas
   *[other] queda
} fuera: { $points } { $points ->
    [one] punto
   *[other] puntos
}
summary-points = { $points } { $points ->
    [one] punto
   *[other] puntos
}
summary-sum = { $parts } = { $points } { $points ->
    [one] punto
   *[other] puntos
}
summary-scorer = { $player } { $player-who ->
    [you] sumas
   *[other] suma
} { $sum }.
summary-team-scorer = { $player-who ->
    [you] Tu equipo
   *[other] El equipo de { $player }
} suma { $sum }.
summary-eliminated = { $player } { $points } (fuera)
summary-final = Puntos finales: { $scores }
summary-after-round = Puntos tras la ronda { $round } de { $rounds }: { $scores }
summary-first-to = Puntos (gana quien llegue a { $target }): { $scores }
summary-lowest-wins = Puntos (al llegar a { $target }, gana quien tenga menos): { $scores }
summary-out-at = Puntos (con { $target } se queda fuera): { $scores }
summary-review = `repasar` analiza tus jugadas.
summary-review-named = `repasar NOMBRE` analiza las jugadas de alguien.
summary-next-round = Enter reparte la siguiente ronda.
summary-rematch = `revancha` empieza otra partida.

undone-list = Se deshizo esto: { $what }.
undone-play = { $player-who ->
    [you] tu { $card }
   *[other] la carta { $card } de { $player }
}
undone-color = el { $color } que { $player-who ->
    [you] elegiste
   *[other] eligió { $player }
}
undone-draw = lo que { $player-who ->
    [you] robaste
   *[other] robó { $player }
}
undone-pass = el final { $player-who ->
    [you] de tu turno
   *[other] del turno de { $player }
}
undone-uno = { $player-who ->
    [you] tu UNO
   *[other] el UNO de { $player }
}
undone-catch = { $player-who ->
    [you] tu acusación
   *[other] la acusación de { $player }
}
undone-challenge = { $player-who ->
    [you] tu desafío
   *[other] el desafío de { $player }
}
undone-leave = { $player-who ->
    [you] tu retirada
   *[other] la retirada de { $player }
}
undone-wait = la espera
undone-with-replies = { $item } (y { $count } { $count ->
    [one] jugada posterior
   *[other] jugadas posteriores
})
undone-game = el cambio de partida
undone-deal = el reparto
undone-abandon = el final de la partida
undone-seating = el cambio de asientos
undone-arrangement = la preparación
undone-rules = el cambio de reglas
undone-seed = la nueva semilla
undone-bots = la pausa o activación de los bots
undone-repeat = un UNO repetido
undone-earlier = { $count } { $count ->
    [one] comando anterior
   *[other] comandos anteriores
}
