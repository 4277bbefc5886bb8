### Model-written translation of ../en/events.ftl.

event-cut = { $player-who ->
    [you] Tu tires { $card } pour savoir qui distribue.
   *[other] { $player } tire { $card } pour savoir qui distribue.
}
event-round-started = { $player-who ->
    [you] Manche { $round }. Tu distribues.
   *[other] Manche { $round }. { $player } distribue.
}
event-holds = { $player-who ->
    [you] Tu as { $cards }.
   *[other] { $player } a { $cards }.
}
event-buried = { $card } ne peut pas ouvrir une manche, et va sous la pioche.
event-first-card = La première carte est { $card }.

event-color-named = { $player-who ->
    [you] Tu choisis { $color }.
   *[other] { $player } choisit { $color }.
}
event-jumped-in = { $player-who ->
    [you] Tu interceptes !
   *[other] { $player } intercepte !
}
event-played = { $player-who ->
    [you] Tu joues { $card }.
   *[other] { $player } joue { $card }.
}
event-drew-cards = { $player-who ->
    [you] Tu pioches { $cards }.
   *[other] { $player } pioche { $cards }.
}
event-drew-count = { $player-who ->
    [you] Tu pioches
   *[other] { $player } pioche
} { $count ->
    [1] une carte
    [one] { $count } carte
   *[other] { $count } cartes
}.
event-drew-nothing = { $player-who ->
    [you] Tu ne pioches rien : il n'y a plus de cartes.
   *[other] { $player } ne pioche rien : il n'y a plus de cartes.
}
event-drew-misfit = { $player-who ->
    [you] Tu pioches
   *[other] { $player } pioche
} { $count ->
    [one] { $cards }, qui ne va pas
   *[other] { $cards }, et aucune ne va
}.
event-passed = { $player-who ->
    [you] Tu passes.
   *[other] { $player } passe.
}
event-uno = { $player-who ->
    [you] Tu annonces UNO !
   *[other] { $player } annonce UNO !
}
event-exposed = { $player-who ->
    [you] Tu n'as pas annoncé UNO.
   *[other] { $player } n'a pas annoncé UNO.
}
event-caught = { $player-who ->
    [you] Tu attrapes { $other }, qui n'a pas annoncé UNO.
   *[other] { $player } { $other-who ->
        [you] t'attrape : tu n'as
       *[other] attrape { $other }, qui n'a
    } pas annoncé UNO.
}
event-challenged = { $player-who ->
    [you] Tu défies { $other } : { $guilty ->
        [yes] c'était du bluff
       *[no] ce n'était pas du bluff
    }.
   *[other] { $player } { $other-who ->
        [you] te défie
       *[other] défie { $other }
    } : { $guilty ->
        [yes] c'était du bluff
       *[no] ce n'était pas du bluff
    }.
}
event-challenged-shown = { $player-who ->
    [you] Tu défies { $other } : { $guilty ->
        [yes] c'était du bluff
       *[no] ce n'était pas du bluff
    }. { $other } montre { $cards }.
   *[other] { $player } { $other-who ->
        [you] te défie
       *[other] défie { $other }
    } : { $guilty ->
        [yes] c'était du bluff
       *[no] ce n'était pas du bluff
    }. { $other-who ->
        [you] Tu montres
       *[other] { $other } montre
    } { $cards }.
}
event-left = { $player-who ->
    [you] Tu pars, et tu rends { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
   *[other] { $player } part, et rend { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
}
event-joined = { $player-who ->
    [you] Tu rejoins la partie.
   *[other] { $player } rejoint la partie.
}

event-skipped = { $player-who ->
    [you] Tu sautes ton tour.
   *[other] { $player } saute son tour.
}
event-skipped-all = { $player-who ->
    [you] Tous les autres sautent leur tour, et tu rejoues.
   *[other] Tous les autres sautent leur tour, et { $player } rejoue.
}
event-reversed = Le jeu tourne maintenant { $direction ->
    [forward] dans le sens normal
   *[reversed] en sens inverse
}.
event-direction-changed = Le jeu change de sens.
event-threatened = { $player-who ->
    [you] Tu risques de piocher { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
   *[other] { $player } risque de piocher { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
}
event-threatened-until-color = { $player-who ->
    [you] Tu dois piocher jusqu'à avoir cette couleur.
   *[other] { $player } doit piocher jusqu'à avoir cette couleur.
}
event-swapped = { $player-who ->
    [you] Tu échanges ta main avec { $other }.
   *[other] { $player } échange sa main avec { $other-who ->
        [you] toi
       *[other] { $other }
    }.
}
event-rotated = Chaque main passe au joueur suivant.
event-shuffled = Toutes les mains sont mélangées, puis redistribuées.
event-received = { $player-who ->
    [you] Tu reçois { $cards }.
   *[other] { $player } reçoit { $cards }.
}
event-discarded = { $player-who ->
    [you] Tu jettes aussi { $card }.
   *[other] { $player } jette aussi { $card }.
}
event-revealed = { $player-who ->
    [you] Tu retournes { $card }.
   *[other] { $player } retourne { $card }.
}
event-turned-over = Tout se retourne du côté { $side ->
    [light] clair
   *[dark] sombre
}. La carte du dessus est { $card }.
event-refilled = Le talon remet { $count } { $count ->
    [one] carte
   *[other] cartes
} dans la pioche.

event-round-won = { $player-who ->
    [you] Tu gagnes la manche.
   *[other] { $player } gagne la manche.
}
event-blocked-no-cards = Personne n'a joué ni pioché : la manche est bloquée.
event-blocked-turn-limit = La limite de tours est atteinte : la manche est bloquée.
event-scored = { $player-who ->
    [you] Tu marques { $points } { $points ->
        [one] point
       *[other] points
    }, soit { $total } au total.
   *[other] { $player } marque { $points } { $points ->
        [one] point
       *[other] points
    }, soit { $total } au total.
}
event-placed = { $player-who ->
    [you] Tu finis à la place n° { $place }.
   *[other] { $player } finit à la place n° { $place }.
}
event-knocked-out = { $player-who ->
    [you] Tu es hors jeu pour cette manche, avec { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
   *[other] { $player } est hors jeu pour cette manche, avec { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
}
event-eliminated = { $player-who ->
    [you] Tu es hors jeu pour le reste de la partie.
   *[other] { $player } est hors jeu pour le reste de la partie.
}
event-match-drawn = La partie se termine sans gagnant.
event-match-won = { $player-who ->
    [you] Tu gagnes la partie !
   *[other] { $player } gagne la partie !
}
event-match-won-by-team = { $player-who ->
    [you] Ton équipe gagne la partie !
   *[other] { $player } et son équipe gagnent la partie !
}

notice-rules = Règles : { $rules }.
notice-rules-changed = Règles : { $rules }, avec { $changes }.
notice-rules-replace = Cela remplace ce qui était réglé pour { $options }.
notice-cards-help = `aide` explique ce que fait chaque carte.
notice-option = L'option { $option } vaut { $value }.
notice-box-dropped = Tes changements dans la boîte sont annulés.
notice-seeded = La pioche est mélangée avec la nouvelle graine.

notice-seated = Joueurs : { $players }.
notice-left = { $player-who ->
    [you] Tu pars.
   *[other] { $player } part.
}
notice-joined = { $player-who ->
    [you] Tu arrives.
   *[other] { $player } arrive.
}
notice-renamed = { $player-who ->
    [you] Tu t'appelles maintenant { $other }.
   *[other] { $player } s'appelle maintenant { $other }.
}
notice-dealer = { $player-who ->
    [you] Tu vas distribuer.
   *[other] { $player } va distribuer.
}
notice-dealer-by-cut = Qui tire la plus forte carte distribue.
notice-bot-plays = { $player-who ->
    [you] Le robot { $bot } joue pour toi.
   *[other] Le robot { $bot } joue pour { $player }.
}
notice-human-plays = { $player-who ->
    [you] Un humain joue pour toi.
   *[other] Un humain joue pour { $player }.
}
notice-bots-on = Les robots jouent.
notice-bots-held = Les robots sont en pause.
notice-view-of = Vue : { $player }.
notice-view = Vue : { $view ->
    [all] tout
    [public] publique
    [turn] selon le tour
   *[other] { $view }
}.

notice-hand = { $player-who ->
    [you] Tu auras { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
   *[other] { $player } aura { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
}
notice-hand-replaced = { $player-who ->
    [you] Tu auras
   *[other] { $player } aura
} plutôt { $count } { $count ->
    [one] carte
   *[other] cartes
} ; l'ancienne main va sous la pioche.
notice-top = La première carte sera { $card }.
notice-score = { $player-who ->
    [you] Tu commenceras avec { $points } { $points ->
        [one] point
       *[other] points
    }.
   *[other] { $player } commencera avec { $points } { $points ->
        [one] point
       *[other] points
    }.
}
notice-detail = Le champ `{ $field }` de la position est réglé.
notice-deck = La pioche a { $count } { $count ->
    [one] carte
   *[other] cartes
}.
notice-reset = La table est débarrassée.

notice-pace = Les robots attendent { $ms } ms avant chaque coup.
notice-sort = Les mains sont triées par { $order ->
    [color] couleur
   *[number] numéro
}.
notice-name = Au prochain `nouveau`, tu t'appelleras { $name }.
notice-undone = { $count ->
    [one] { $count } commande annulée
   *[other] { $count } commandes annulées
}.
notice-saved = Fichier enregistré : { $file }.
notice-loaded = Fichier chargé : { $file }.

notice-fault-start = Le programme qui joue pour { $player-who ->
    [you] toi
   *[other] { $player }
} n'a pas démarré.
notice-fault-timeout = Le programme qui joue pour { $player-who ->
    [you] toi
   *[other] { $player }
} a échoué (trop lent) ; random finit la manche.
notice-fault-crash = Le programme qui joue pour { $player-who ->
    [you] toi
   *[other] { $player }
} a échoué (plantage) ; random finit la manche.
notice-fault-malformed = Le programme qui joue pour { $player-who ->
    [you] toi
   *[other] { $player }
} a échoué (réponse illisible) ; random finit la manche.
notice-fault-illegal = Le programme qui joue pour { $player-who ->
    [you] toi
   *[other] { $player }
} a échoué (coup interdit) ; random finit la manche.
notice-timed-out = { $player-who ->
    [you] Tu n'as plus de temps.
   *[other] { $player } n'a plus de temps.
}
notice-interrupted = Les robots se sont arrêtés ; `bots activés` les relance.
notice-interrupted-enter = Les robots se sont arrêtés ; Entrée les relance.
