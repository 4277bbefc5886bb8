### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
    [command] joue { $card }
   *[gerund] jouer { $card }
}
hint-move-jump-in = { $form ->
    [command] intercepte avec { $card }
   *[gerund] intercepter avec { $card }
}
hint-move-color = { $form ->
    [command] choisis { $color }
   *[gerund] choisir { $color }
}
hint-move-take = { $form ->
    [command] prends les cartes
   *[gerund] prendre les cartes
}
hint-move-draw = { $form ->
    [command] pioche
   *[gerund] piocher
}
hint-move-pass = { $form ->
    [command] garde la carte piochée
   *[gerund] garder la carte piochée
}
hint-move-challenge = { $form ->
    [command] lance un défi
   *[gerund] lancer un défi
}
hint-move-catch = { $form ->
    [command] attrape l'oubli du UNO
   *[gerund] attraper l'oubli du UNO
}
hint-move-uno = { $form ->
    [command] annonce UNO
   *[gerund] annoncer UNO
}
hint-move-wait = { $form ->
    [command] attends
   *[gerund] attendre
}
hint-move-leave = { $form ->
    [command] pars
   *[gerund] partir
}

hint-move-aiming = { $player-who ->
    [you] { $play } contre toi
   *[other] { $play } contre { $player }
}
hint-move-naming = { $form ->
    [command] { $play } et choisis { $color }
   *[gerund] { $play } et choisir { $color }
}
hint-move-swapping = { $play } et { $form ->
    [command] échange
   *[gerund] échanger
} avec { $player-who ->
    [you] toi
   *[other] { $player }
}
hint-move-another = { $form ->
   *[either] { $play } et un autre { $kind }
}
hint-move-calling = { $play }, et annonce UNO
hint-move-with-call = { $play } en annonçant UNO
hint-move-without-call = { $play } sans annoncer UNO

hint-percent = { $number } %
hint-wins = { $stake ->
    [match] { $command } : gagne la partie dans { $chance } des cas.
   *[round] { $command } : gagne dans { $chance } des cas.
}
hint-equal = { $command } : à peu près aussi bien.
hint-remark = { $line } { $remark }.

hint-beats = ça vaut mieux que { $beaten }, car { $reason }
hint-bluff = c'est du bluff : si { $player-who ->
    [you] tu lances un défi
   *[other] { $player } te défie
}, tu pioches { $count } { $count ->
    [one] carte
   *[other] cartes
}
hint-bluff-for-color = { $player-who ->
    [you] c'est du bluff : si tu lances un défi, tu pioches jusqu'à avoir la couleur
   *[other] c'est du bluff : si { $player } te défie, tu pioches jusqu'à avoir la couleur
}
hint-wrong-challenge = si tu te trompes, tu pioches { $count } { $count ->
    [one] carte
   *[other] cartes
}
hint-wrong-challenge-for-color = si tu te trompes, tu pioches jusqu'à avoir la couleur, et plus encore

reason-goes-out = ça vide ta main
reason-catches = { $player-who ->
    [you] tu n'as pas annoncé UNO, et tu dois alors piocher
   *[other] { $player } n'a pas annoncé UNO, et doit alors piocher
}
reason-calls-uno = personne ne peut plus t'attraper
reason-nothing-fits = aucune carte ne va
reason-likely-bluff = { $player-who ->
    [you] ici, tu bluffes { $often }, et tu dois alors prendre les cartes
   *[other] ici, { $player } bluffe { $often }, et doit alors prendre les cartes
}
reason-unlikely-bluff = { $player-who ->
    [you] ici, tu bluffes { $often }, et un défi perdu coûte 2 cartes de plus
   *[other] ici, { $player } bluffe { $often }, et un défi perdu coûte 2 cartes de plus
}
reason-shows-hand = { $player-who ->
    [you] dans tous les cas, tu vois ta main
   *[other] dans tous les cas, { $player } te montre sa main
}
reason-passes-penalty = { $player-who ->
    [you] ça te renvoie { $count } { $count ->
        [one] carte
       *[other] cartes
    }
   *[other] ça renvoie { $count } { $count ->
        [one] carte
       *[other] cartes
    } à { $player }
}
reason-leaves-fewer = ça te laisse { $count } { $count ->
    [one] carte
   *[other] cartes
} au lieu de { $instead }
reason-sheds = ça te débarrasse d'une carte
reason-keeps-wild = tu gardes ta carte { $card } pour le moment où rien d'autre n'ira
reason-keeps = tu gardes ta carte { $card } pour plus tard
reason-strikes = { $player-who ->
    [you] ça te fait piocher { $count } { $count ->
        [one] carte
       *[other] cartes
    }
   *[other] ça fait piocher { $count } { $count ->
        [one] carte
       *[other] cartes
    } à { $player }
}
reason-leaves-color = ça te laisse { $count } { $count ->
    [one] carte
   *[other] cartes
} en { $color } pour la suite, et l'autre coup { $instead ->
    [0] n'en laisse aucune
   *[other] en laisse { $instead }
} dans sa couleur
reason-cannot-play = { $player-who ->
    [you] tu ne peux alors pas jouer avant ton prochain tour
   *[other] { $player } ne peut alors pas jouer avant ton prochain tour
}

reason-drew-on = { $player-who ->
    [you] tu as
   *[other] { $player } a
} pioché { $count ->
    [1] sur du { $color }
   *[other] { $count } fois sur du { $color }
}, et { $player-who ->
    [you] tu peux
   *[other] peut
} donc jouer { $often }
reason-backs = { $player-who ->
    [you] d'après le dos des cartes, tu peux alors jouer { $often }
   *[other] d'après le dos des cartes, { $player } peut alors jouer { $often }
}
reason-can-play = { $player-who ->
    [you] tu peux alors jouer { $often }
   *[other] { $player } peut alors jouer { $often }
}
reason-other-goes-out = { $player-who ->
    [you] tu finis avant ton prochain tour { $often }
   *[other] { $player } finit avant ton prochain tour { $often }
}
reason-can-follow = tu peux jouer à ton prochain tour { $often }
reason-is-penalised = tu reçois alors une pénalité { $often }
reason-runs-out = tu finis sans repiocher { $often }
reason-guilty = le défi réussit { $often }

reason-often = { $times ->
    [0] très rarement
    [10] presque toujours
   *[other] { $times } fois sur 10
}
reason-often-in-ten = { $times } fois sur 10 au lieu de { $instead }
reason-often-in-hundred = { $times } fois sur 100 au lieu de { $instead }
reason-often-instead = { $often }, au lieu de { $instead }

lesson-goes-out = Quand tu peux jouer ta dernière carte, joue-la.
lesson-catches = Guette les UNO oubliés, et attrape-les.
lesson-calls-uno = Annonce UNO quand il ne te reste qu'une carte.
lesson-sheds = Quand une carte va, mieux vaut souvent la jouer.
lesson-likely-bluff = Défie quelqu'un qui avait sans doute l'ancienne couleur.
lesson-unlikely-bluff = Ne lance un défi que si tu as une raison de croire au bluff.
lesson-shows-hand = Voir la main d'un adversaire peut bien valoir deux cartes.
lesson-passes-penalty = Renvoie une pénalité quand tu le peux.
lesson-leaves-fewer = Compte les cartes que chaque coup te laisserait.
lesson-keeps-wild = Garde tes Jokers pour la fin, même s'il faut piocher.
lesson-keeps = Garde tes cartes fortes pour le bon moment.
lesson-strikes = Fais piocher tant que ça peut encore freiner quelqu'un.
lesson-leaves-color = Reste dans la couleur que tu as le plus.
lesson-partner = Aide ton équipe à jouer.
lesson-drew-on = Retiens les couleurs qui ont fait piocher les autres.
lesson-can-play = Joue des cartes que les autres auront du mal à suivre.
lesson-other-goes-out = Quand quelqu'un va bientôt finir, il faut d'abord l'en empêcher.
lesson-can-follow = Garde une carte à jouer pour ton prochain tour.
lesson-is-penalised = Pense à ce qui pourrait te retomber dessus.
lesson-runs-out = Prévois l'ordre de tes dernières cartes, pour que chacune aille sur la précédente.
lesson-no-choice = Il n'y avait aucun choix à faire.
lesson-no-mistake = Aucun coup n'était vraiment mauvais.
lesson-no-reason = Il y avait un meilleur coup à trouver.

review-heading = { $player-who ->
    [you] Manche { $round }. { $lesson }
   *[other] Manche { $round }, pour { $player }. { $lesson }
}
review-chance = { $stake ->
    [match] Tes chances de gagner la partie :
   *[round] Tes chances de gagner la manche :
}
chart-turn = tour
review-moment = Tour { $turn }, sur { $top }, tu avais { $hand }.
review-blame = Tu as préféré { $made }, et tes chances sont tombées de { $before } à { $after }. { $verdict }
review-praise = Bien joué ! { $verdict } Ça t'a donné { $chance } au lieu de { $instead }.
review-lucky = La chance était avec toi.
review-unlucky = La chance était contre toi.
review-left-out = La manche était très longue : { $count ->
    [1] ton premier coup n'est pas compté
   *[other] tes { $count } premiers coups ne sont pas comptés
}.
review-summary = { $length } { $luck }

review-better = Il valait mieux { $better }.
review-better-since = Il valait mieux { $better }, car { $reason }.
review-better-than = Il valait mieux { $made } que { $obvious }.
review-better-than-since = Il valait mieux { $made } que { $obvious }, car { $reason }.

review-retry-same = C'est le même coup qu'avant. Il te donne { $earlier }, et { $best } donne { $most }.
review-retry-best = C'est le meilleur coup. Il te donne { $most } au lieu de { $earlier }.
review-retry-other = { $outcome ->
    [better] C'est mieux qu'avant.
    [worse] C'est moins bien qu'avant.
   *[equal] C'est à peu près comme avant.
} Ça te donne { $chance }, ton premier essai donnait { $earlier }, et { $best } donne { $most }.
