### Model-written translation of ../en/table.ftl.

todo-turn = { $player-who ->
    [you] À toi de jouer.
   *[other] À { $player } de jouer.
}
todo-turn-paused = { $player-who ->
    [you] À toi de jouer ; `attendre` si personne n'intercepte.
   *[other] À { $player } de jouer ; `attendre` si personne n'intercepte.
}
todo-must-name-color = { $player-who ->
    [you] Tu dois choisir la couleur.
   *[other] { $player } doit choisir la couleur.
}
todo-must-play-more = { $player-who ->
    [you] Tu dois jouer une autre carte de ce numéro.
   *[other] { $player } doit jouer une autre carte de ce numéro.
}
todo-may-play-drawn = { $player-who ->
    [you] Tu peux jouer la carte piochée.
   *[other] { $player } peut jouer la carte piochée.
}
todo-may-play-drawn-or-pass = { $player-who ->
    [you] Tu peux jouer la carte piochée si elle va, ou passer.
   *[other] { $player } peut jouer la carte piochée si elle va, ou passer.
}
todo-chance = { $player-who ->
    [you] Les robots attendent : tu peux { $commands }.
   *[other] Les robots attendent : { $player } peut { $commands }.
}
todo-in-next-deal = Tu joueras à la prochaine donne.
todo-waiting-for-seat = Tu recevras des cartes dès qu'une place sera libre.

todo-marked-card = une carte marquée *
todo-play-or-draw = Joue { $cards }, ou tape `piocher`.
todo-play = Joue { $cards }.
todo-draw = Aucune carte ne va : tape `piocher`.
todo-play-or-keep = Tu peux poser { $card }. Tu la joues ? { $room ->
    [yes] Tape
   *[no] Réponds
} `oui` ou `non`.
todo-play-drawn = { $card } va, et il faut la poser : tape `jouer`.
todo-pass = La carte ne va pas : tape `passer`.
todo-play-more = Continue avec { $cards }.
todo-jump-in = Tu peux `intercepter` avec { $cards }.
todo-color = Choisis la couleur : { $colors }.
todo-color-to-draw = Choisis la couleur à trouver en piochant : { $colors }.
todo-take = Tu dois `piocher` { $count } { $count ->
    [one] carte
   *[other] cartes
}.
todo-take-or-stack = Tu dois `piocher` { $count } { $count ->
    [one] carte
   *[other] cartes
}, ou { $count ->
    [one] la
   *[other] les
} renvoyer avec { $cards }.
todo-take-until = Tu dois `piocher` jusqu'à avoir du { $color }.
todo-challenge = Ou `défier` : si { $player-who ->
    [you] tu avais
   *[other] { $player } avait
} du { $color }, les cartes lui reviennent ; sinon, tu en pioches { $more ->
    [yes] { $count } de plus
   *[no] { $count }
}.
todo-challenge-unnamed = Ou `défier` : si l'autre avait du { $color }, c'est l'autre qui pioche ; sinon, tu en pioches { $more ->
    [yes] { $count } de plus
   *[no] { $count }
}.

todo-tap-seat-back = Un robot joue pour toi. Touche l'écran pour reprendre ta place.
todo-tap-uno = Vite, touche UNO !
todo-tap-turn = { $player-who ->
    [you] À toi de jouer
   *[other] À { $player } de jouer
}
todo-tap-play-or-draw = À toi ! Touche une carte levée, ou pioche.
todo-tap-play = À toi ! Touche une carte levée.
todo-tap-draw = À toi. Aucune carte ne va : pioche.
todo-tap-play-or-keep = La nouvelle carte va ! Joue-la, ou passe.
todo-tap-play-drawn = La nouvelle carte va. Joue-la !
todo-tap-pass = La nouvelle carte ne va pas : passe.
todo-tap-play-more = Touche la carte suivante.
todo-tap-jump-in = Tu peux intercepter !
todo-tap-take = Pioche { $count } { $count ->
    [one] carte
   *[other] cartes
}.
todo-tap-take-or-stack = Pioche { $count } { $count ->
    [one] carte
   *[other] cartes
}, ou { $count ->
    [one] renvoie-la
   *[other] renvoie-les
}.
todo-tap-take-until = Pioche jusqu'à avoir du { $color }.
todo-tap-challenge = Ou défie : avec du { $color }, l'autre pioche ; sinon, tu en pioches { $more ->
    [yes] { $count } de plus
   *[no] { $count }
}.

ask-color = Quelle couleur ?
ask-who-draws = Qui pioche ?
ask-swap = Échanger avec qui ?
ask-card = Quelle carte ?
ask-move = Quel coup ?

look-peek = (coup d'œil) { $answer }
look-refused = Refusé ({ $code }) : { $error }
look-removed = Carte retirée : { $card }.
look-hand-points = { $player } : { $cards } ({ $points } { $points ->
    [one] point
   *[other] points
})
look-no-moves = Aucun coup n'est possible dans cette vue.
look-cancelled = Rien n'a été joué.
look-empty-log = Le journal est vide.
look-card = { $card } : code d'action { $code }, valeur { $value }
look-by-symbol = Par symbole :
look-by-color = Par couleur :
look-by-both = Par les deux :
look-scores-single = Scores (une seule manche) : { $scores }
look-scores-rounds = Scores ({ $rounds } { $rounds ->
    [one] manche
   *[other] manches
}) : { $scores }
look-scores-target = Scores (objectif { $target }) : { $scores }
look-scores-target-or-rounds = Scores (objectif { $target }, ou { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}) : { $scores }
look-no-players = aucun joueur
look-rules = Règles : { $rules }, de { $least } à { $most } joueurs.
look-box-changed = La boîte a été modifiée, et `boîte` la montre.

look-state = Manche { $round }, phase { $phase }, sens { $direction ->
    [forward] normal
   *[reversed] inverse
}. Carte du dessus { $card } ; pioche { $deck }, talon { $discards }.
look-setup = Phase de préparation ; pioche { $deck }.
look-side = On joue du côté { $side ->
    [light] clair
   *[dark] sombre
}.
look-side-and-back = On joue du côté { $side ->
    [light] clair
   *[dark] sombre
} ; la pioche montre { $card }.
look-row-out = { $points } { $points ->
    [one] point
   *[other] points
}, hors jeu
look-row-count = { $points } { $points ->
    [one] point
   *[other] points
}, { $count } { $count ->
    [one] carte
   *[other] cartes
}
look-row-cards = { $points } { $points ->
    [one] point
   *[other] points
}, { $count } { $count ->
    [one] carte
   *[other] cartes
} : { $cards }
look-row-backs = dos : { $cards }
look-at-stake = En jeu : { $count } { $count ->
    [one] carte
   *[other] cartes
}.
look-places = Classement : { $players }.
look-exposed = UNO oublié : { $player }.
look-winner = Dernière manche gagnée par : { $player }.
look-champion = Partie gagnée par : { $player }.

panel-face-reverse = Inv
panel-face-skip-everyone = SautTs
panel-face-discard-all = JetTt
panel-face-reverse-draw-four = Inv+4
panel-face-roulette = Roulet
panel-face-shuffle-hands = Mélang
panel-face-wild = Joker
panel-face-any = choix

panel-top = Dessus : { $card }
panel-deck = Pioche : { $count } { $count ->
    [one] carte
   *[other] cartes
}
panel-deck-back = Pioche : { $count }, dos { $card }
panel-round-to = Manche { $round }, objectif { $target }
panel-round-of = Manche { $round } sur { $rounds }

panel-counts = Cartes : { $counts }
panel-last-card = { $player } 1 !
panel-last-card-no-call = { $player } 1 (sans UNO)
panel-backs = { $player-who ->
    [you] Dos de tes cartes : { $cards }
   *[other] { $player }, dos des cartes : { $cards }
}
panel-team = Équipe : { $player } avec { $partners }
panel-partner = { $player-who ->
    [you] toi
   *[other] { $player }
}
panel-hand = { $player-who ->
    [you] Ta main
   *[other] Main de { $player }
}
panel-own-hand = Ta main
panel-near-mercy = Tu as { $count } { $count ->
    [one] carte
   *[other] cartes
} ; à { $limit }, tu es hors jeu.
panel-call-now = { $room ->
    [yes] Tape
   *[no] Annonce
} `uno` avant qu'on t'attrape !
panel-catch = { $player-who ->
    [you] Tu n'as pas annoncé UNO : on peut t'`attraper` !
   *[other] { $player } n'a pas annoncé UNO : tape `attraper` !
}
panel-multiples = Les numéros égaux se jouent ensemble : `{ $command }`.
panel-call-due = Ajoute `uno` à ton coup, sinon on peut t'attraper.
panel-or-enter = Ou appuie sur Entrée pour continuer.
panel-or-wait = Ou tape `attendre`.
panel-bots-held = Entrée relance les robots.

summary-places = Classement : { $players }
summary-holds = { $player-who ->
    [you] Tu as { $cards }
   *[other] { $player } a { $cards }
}
summary-knocked-out = { $player-who ->
    [you] Tu es hors jeu
   *[other] { $player } est hors jeu
}
summary-knocked-out-points = { $player-who ->
    [you] Tu es hors jeu : { $points } { $points ->
        [one] point
       *[other] points
    }
   *[other] { $player } est hors jeu : { $points } { $points ->
        [one] point
       *[other] points
    }
}
summary-points = { $points } { $points ->
    [one] point
   *[other] points
}
summary-sum = { $parts } = { $points } { $points ->
    [one] point
   *[other] points
}
summary-scorer = { $player-who ->
    [you] Tu marques { $sum }.
   *[other] { $player } marque { $sum }.
}
summary-team-scorer = { $player-who ->
    [you] Ton équipe marque { $sum }.
   *[other] { $player } et son équipe marquent { $sum }.
}
summary-eliminated = { $player } { $points } (hors jeu)
summary-final = Scores finaux : { $scores }
summary-after-round = Scores après la manche { $round } sur { $rounds } : { $scores }
summary-first-to = Scores, victoire à { $target } : { $scores }
summary-lowest-wins = Scores, le plus bas gagne à { $target } : { $scores }
summary-out-at = Scores, hors jeu à { $target } : { $scores }
summary-review = `bilan` juge tes coups.
summary-review-named = `bilan NOM` juge les coups d'un joueur.
summary-next-round = Entrée distribue la manche suivante.
summary-rematch = `revanche` lance une autre partie.

undone-list = On annule { $what }.
undone-play = { $player-who ->
    [you] ta carte { $card }
   *[other] la carte { $card } jouée par { $player }
}
undone-color = { $player-who ->
    [you] ton choix du { $color }
   *[other] le choix du { $color } par { $player }
}
undone-draw = { $player-who ->
    [you] ta pioche
   *[other] la pioche faite par { $player }
}
undone-pass = { $player-who ->
    [you] la fin de ton tour
   *[other] la fin du tour de { $player }
}
undone-uno = { $player-who ->
    [you] ton UNO
   *[other] le UNO annoncé par { $player }
}
undone-catch = { $player-who ->
    [you] ton contre-UNO
   *[other] le contre-UNO lancé par { $player }
}
undone-challenge = { $player-who ->
    [you] ton défi
   *[other] le défi lancé par { $player }
}
undone-leave = { $player-who ->
    [you] ton départ
   *[other] le départ de { $player }
}
undone-wait = l'occasion laissée passer
undone-with-replies = { $item } (et { $count } { $count ->
    [one] coup
   *[other] coups
} ensuite)
undone-game = le changement de partie
undone-deal = la donne
undone-abandon = la fin de la partie
undone-seating = le changement de places
undone-arrangement = la préparation
undone-rules = le changement de règles
undone-seed = la nouvelle graine
undone-bots = la pause ou la relance des robots
undone-repeat = une annonce répétée
undone-earlier = { $count ->
    [one] { $count } commande précédente
   *[other] { $count } commandes précédentes
}
