### Model-written translation of ../en/page.ftl.

page-language = Langue
page-your-name = Ton prénom
page-join = Rejoindre
page-cancel = Annuler
page-close = Fermer
page-rules = Règles
page-cards = { $count } { $count ->
    [one] carte
   *[other] cartes
}
page-points-short = { $count } { $count ->
    [one] pt
   *[other] pts
}
page-seconds-short = { $count } s
page-percent = { $number } %
page-quoted = « { $text } »
page-sentence = { $clause }.

page-welcome = On joue au UNO ?
page-join-room = Rejoindre le salon { $code }
page-play-bots = Jouer contre des robots
page-open-room = Ouvrir un salon entre amis
page-enter-code = Ou tape le code d'un salon
page-watch = Juste regarder
page-another-game = Autre partie
page-earlier-games = Parties précédentes
page-carry-on = Continuer sous le nom { $name }
page-room-code = Salon { $code }
page-need-code = Tape le code du salon, ou choisis une autre façon de jouer.
page-need-name = Tape d'abord ton prénom.
page-default-name = Anonyme
page-practice = Règles : { $set }, niveau { $level } · Changer
page-practice-title = Contre des robots
page-practice-bots = Robots
page-set-classic = Classique
page-set-official = Officiel
page-set-simple = Simple
page-set-party = Fête
page-set-no-mercy = No Mercy
page-set-flip = Flip
page-level-easy = facile
page-level-medium = moyen
page-level-hard = difficile
page-level-expert = expert

page-connecting = Connexion à la partie…
page-unreachable = Le serveur ne répond pas. Est-il toujours en marche ?
page-room-gone = Ce salon est fermé, ou tu n'y as plus de place.
page-not-through = Ce n'est pas encore passé…
page-offline-sent = Pas de connexion pour l'instant. À son retour, vérifie que c'est bien passé.
page-offline-unsent = Pas de connexion pour l'instant. Réessaie à son retour.
page-stale = Quelqu'un a été plus rapide. Regarde à nouveau.
page-after-kicked = Tu peux lancer ta propre partie ici.
page-after-replaced = Continue ici pour la reprendre.
page-after-room-closed = Tu peux en ouvrir un autre ici.
page-after-gone = Demande le lien à l'hôte, ou lance une partie ici.

page-show-room = Salon
page-show-chat = Tchat
page-sound = Son et vibrations
page-round = Manche { $round }
page-watching = tu regardes
page-your-turn = À toi !
page-their-turn = À { $name } de jouer
page-bot-plays-for-you = Un robot te remplace

page-now-host = C'est toi l'hôte, maintenant.
page-queued = { $name } jouera à la prochaine donne. Dans Salon, tu peux lui distribuer des cartes tout de suite.
page-rematch-asked = { $name } veut recommencer. Tu peux accepter dans Salon.

page-players = Joueurs
page-note-you = toi
page-note-host = hôte
page-note-acting-host = hôte provisoire
page-note-away = hors ligne
page-note-waiting = en attente
page-note-bot = robot { $level }
page-bot-kind = Type de robot
page-add-bot = Ajouter un robot
page-admit = Faire entrer
page-let-bot-play = Confier à un robot
page-make-host = Nommer hôte
page-remove-bot = Retirer
page-send-out = Exclure
page-host-keeps-seat = { $name } est l'hôte, et garde sa place
page-ask-lock = Verrouiller le salon, pour empêcher { $name } de revenir ?
page-lock = Verrouiller
page-watching-locked = Tu regardes. L'hôte a verrouillé le salon.
page-watching-full = Tu regardes. Le salon est complet.
page-take-seat = Prendre une place

page-invite = Inviter des amis
page-qr = Code QR du lien
page-scan = Scanne ceci, ou tape le code
page-link = Le lien du salon
page-copy = Copier
page-copied = Le lien est copié.
page-room = Salon
page-clock = Temps par tour
page-clock-off = Sans limite
page-clock-seconds = { $count } { $count ->
    [one] seconde
   *[other] secondes
}
page-clock-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
page-pace = Vitesse des robots
page-pace-slow = Lente
page-pace-normal = Normale
page-pace-fast = Rapide
page-hints = Conseils
page-hints-off = Non
page-hints-on = Oui
page-newcomers = Nouveaux joueurs
page-newcomers-welcome = Bienvenus
page-newcomers-locked = Refusés
page-need-number = { $title } : tape un nombre entier de { $least } à { $most }.
page-leave-room = Quitter le salon
page-ask-leave = Quitter le salon, et laisser ta place ?
page-leave = Quitter
page-start-over = Recommencer
page-ask-start-over = Arrêter cette partie, et en lancer une autre ?
page-agree-start-over = Accepter de recommencer
page-others-must-agree = Les autres doivent accepter de recommencer.
page-start = Lancer la partie
page-back-to-game = Retour à la partie
page-waiting-to-start = { $name } va lancer la partie…

page-game = Jeu
page-match = Partie
page-match-points = En { $count } { $count ->
    [one] point
   *[other] points
}
page-match-one-round = Une manche
page-house-rules = Règles maison
page-more-rules = Autres règles maison
page-more-rules-changed = Autres règles maison ({ $count } { $count ->
    [one] modifiée
   *[other] modifiées
})
page-rules-dropped = Ces règles ont leur propre réglage pour { $titles }.
page-box-dropped = Tes changements de cartes sont annulés.
page-how-to-play = Comment jouer
page-how-to-win = Pose toutes tes cartes avant les autres. À ton tour, touche une carte levée, ou pioche.
page-how-to-call = Touche { $call } avant de n'avoir plus qu'une carte, sinon on peut t'attraper.

page-own-cards = Tes propres cartes
page-box-name = Nom de la carte
page-box-name-hint = Son nom
page-box-colors = Ses couleurs
page-box-each-color = Dans chaque couleur
page-box-effect-1 = Ce qu'elle fait
page-box-effect-2 = Deuxième effet
page-box-effect-3 = Troisième effet
page-box-effect-4 = Quatrième effet
page-box-effect-number = { $effect } : N
page-box-and-then = Et ensuite…
page-box-put = La mettre dans la boîte
page-box-how-to-change = Pour changer l'effet d'une de tes cartes, remets-la sous le même nom.
page-box-need-name = Donne à la carte un nom fait de lettres.
page-box-added = « { $card } » est dans la boîte.
page-box-card = Carte
page-box-then = { $first }, puis { $next }
page-box-no-effect = Aucun effet
page-box-copies = Exemplaires
page-box-copies-each = Exemplaires par couleur
page-box-points = Points

page-call = UNO !
page-catch = Contre!
page-draw = Piocher
page-draw-count = Piocher { $count }
page-pass = Passer
page-challenge = Défier
page-hint = Conseil
page-take-back = Reprendre ma place

page-deck = Pioche { $count }
page-new-card = REÇUE
page-tag-place = place { $place }
page-tag-out = hors jeu
page-tag-bot-plays = robot joue
page-tag-away = hors ligne
page-tag-partner = partenaire
page-tag-bot = robot
page-tag-no-call = sans UNO !
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [one] carte
   *[other] cartes
}, { $points } { $points ->
    [one] point
   *[other] points
}
page-seat-backs = { $facts }. Voici le dos de ses cartes :

page-table = La table
page-ring = Les joueurs
page-hand = Ta main
page-top-card = Carte du dessus
page-color-in-force = Couleur :
page-after-count = { $count ->
    [one] carte
   *[other] cartes
}
page-after-stake = cartes en jeu
page-on-turn = c'est son tour
page-clockwise = Le jeu tourne dans le sens des aiguilles d'une montre
page-anticlockwise = Le jeu tourne dans le sens inverse des aiguilles d'une montre

page-bubble-uno = UNO !
page-bubble-caught = Contre-UNO !
page-bubble-skipped = Tour sauté
page-bubble-jumped-in = À la volée !
page-bubble-knocked-out = Hors jeu !
page-bubble-timed-out = Trop tard
page-bubble-swapped = Échange !
page-bubble-bluff = Du bluff !
page-bubble-no-bluff = Pas de bluff

page-ask-more = Jouer un autre { $kind } avec ?
page-one-more = Oui, encore un
page-no-more = Non, c'est tout
page-ask-color = Quelle couleur ?
page-ask-who-draws = Qui pioche ?
page-ask-swap = Échanger ta main avec qui ?
page-no-one = Personne
page-too-late = Trop tard pour cette carte
page-cannot-draw = Tu ne peux pas piocher maintenant.
page-cannot-play = Pas celle-là.
page-wait-for-turn = Attends ton tour.
page-hint-equal = À peu près aussi bien : { $move }.
page-held-bluff = Du bluff ! { $name } avait ces cartes :
page-held-no-bluff = Pas de bluff. { $name } avait ces cartes :

page-kind-skip = saute
page-kind-skip-all = saute-tous
page-kind-reverse = inversion
page-kind-discard-all = jette-tout
page-kind-flip = flip
page-kind-roulette = roulette
page-kind-swap = échange
page-kind-shuffle = mélange
page-spoken-draw = plus { $count }
page-spoken-draw-color = pioche couleur
page-sign-wild = J
page-caption-skip-all = SAUTE-TOUS
page-caption-reverse = INVERSION
page-caption-discard-all = JETTE-TOUT
page-caption-flip = FLIP
page-caption-roulette = ROULETTE
page-caption-swap = ÉCHANGE
page-caption-shuffle = MÉLANGE
page-caption-color = COULEUR

page-scores = Scores
page-no-one-wins-match = Personne ne gagne la partie
page-no-one-wins-round = Personne ne gagne la manche { $round }
page-you-win-match = Tu gagnes la partie !
page-you-win-round = Tu gagnes la manche { $round } !
page-team-wins-match = Ton équipe gagne la partie !
page-team-wins-round = Ton équipe gagne la manche { $round } !
page-wins-match = { $name } gagne la partie
page-wins-round = { $name } gagne la manche { $round }
page-last-at-table = Il ne reste que toi à la table
page-ending-last-in = Tous les autres étaient hors jeu.
page-ending-blocked = La manche ne pouvait pas continuer.
page-ending-others-left = La partie est finie, car les autres sont partis.
page-ending-abandoned = La partie s'est arrêtée quand quelqu'un a été exclu.
page-goal-points = Partie en { $points } { $points ->
    [one] point
   *[other] points
}{ $best ->
    [low] {" "}; le plus petit score gagne.
   *[high] .
}
page-goal-rounds = Partie en { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}{ $best ->
    [low] {" "}; le plus petit score gagne.
   *[high] .
}
page-goal-both = Partie en { $points } { $points ->
    [one] point
   *[other] points
} ou { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}{ $best ->
    [low] {" "}; le plus petit score gagne.
   *[high] .
}
page-column-player = Joueur
page-column-round = Manche
page-column-total = Total
page-place = Place { $place }
page-went-out = A fini
page-knocked-out = Hors jeu
page-left = A quitté le salon
page-out-of-match = Hors de la partie
page-waiting-for-seats = En attente de cartes : { $names }
page-waiting-to-deal = { $name } va distribuer…
page-next-round = Manche suivante
page-go-to-room = Aller au salon
page-play-again = Rejouer
page-other-rules = Autres règles
page-review = Bilan

page-reviewing = Je regarde tes coups…
page-chance-round = Tes chances de gagner la manche
page-chance-match = Tes chances de gagner la partie
page-review-top = Sur
page-review-hand = avec
page-retry = Réessayer

page-side = Journal et tchat
page-log = Journal
page-chat = Tchat
page-chat-hint = Dis quelque chose
page-chat-needs-seat = Prends une place pour discuter
page-command = Commande
page-command-hint = Une commande, ou aide
page-say = Envoyer
page-run = Valider
page-question = { $question } { $answers } ?
