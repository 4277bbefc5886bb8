### Model-written translation of ../en/help.ftl.

help-aim =
    Joue toutes tes cartes avant les autres.
    Suis la couleur ou le symbole du dessus, joue un Joker, ou pioche.
help-standard-cards = Saute fait sauter un tour, +2 et +4 font piocher, et Inversion change le sens du jeu.
help-how-to-play =
    Annonce UNO à ton avant-dernière carte, ou gare à la pioche !
    Qui gagne marque les points des cartes qui restent aux autres.
      rouge 5        jouer cette carte
      joker bleu     jouer un Joker, choisir bleu
      rouge 5 uno    jouer et annoncer UNO
      piocher        prendre une carte
      attraper       signaler un UNO oublié
      défier         dire qu'un +4 est du bluff
help-basics = Tape une carte, comme `rouge 5`, ou `piocher`. Ajoute `uno` à ton avant-dernière carte.
help-more-for-the-table =
    `nouveau` : une partie contre des robots. Plus doux : `nouveau facile`.
    Et aussi : `aide commandes`, `aide cartes`, `aide robots`, `règles`.
help-more-for-a-player = Et aussi : `aide commandes`, `aide cartes`, `main`, `règles`.

help-commands = Toutes les commandes :
help-group-moves = Coups
help-group-looking = Voir
help-group-flow = Partie
help-group-setup = Réglages
help-group-room = Salon
help-group-yours = Perso
help-group-scripts = Scripts

help-not-in-a-room = Personne ne peut l'utiliser dans un salon.
help-for-the-host = Elle est réservée à l'hôte.
help-for-the-table = Elle est réservée à qui dirige la table.
help-only-at-the-prompt = Elle ne marche que tapée dans le terminal.
help-examples = Par exemple : { $examples }

help-bots = Les niveaux des robots :
help-bots-with-example = Les niveaux des robots, comme dans `nouveau facile` :
help-bots-for-experiments = Pour faire des essais, il y a aussi `random`, `basic` et `simple`.
help-rule-set = Les règles { $set } se jouent de { $least } à { $most } joueurs.
help-option = { $option } (actuellement { $value })
help-option-to-set = régler { $option } VALEUR (actuellement { $value })
help-option-range = Elle va de { $least } à { $most }.
help-choices-sets = `règles JEU` accepte { $sets }.
help-choices-options = `régler OPTION VALEUR` accepte ces options, et `aide OPTION` les explique :

card-help-writing = Une carte s'écrit avec une couleur et un symbole, dans l'ordre que tu veux :
card-help-examples =
    rouge 5         5 rouge, rouge cinq, cinq rouge
    bleu saute      saute bleu, passe ton tour bleu
    vert inversion  inversion verte, vert inverse
    jaune +2        +2 jaune, jaune plus deux
    joker bleu      bleu joker
    joker +4 rouge  +4 rouge, joker plus quatre rouge
card-help-examples-no-mercy = rouge 5, rouge +4, bleu saute-tous, vert jette-tout, joker +10 rouge, +6 bleu, roulette
card-help-examples-flip = rouge 5, jaune +1, vert flip, +2 bleu, turquoise 5, rose +5, violet saute-tous, joker pioche couleur orange

card-help-standard-box = Les cartes de la boîte normale :
card-help-no-mercy-box = Les cartes de No Mercy :
card-help-changed-box = Les cartes de cette boîte :
card-help-light-side = Le côté clair de Flip :
card-help-dark-side = Le côté sombre de Flip :
card-help-backs = Tu vois le dos des cartes des autres et de la pioche, mais jamais celui des tiennes.
card-help-mercy = Qui arrive à { $count } { $count ->
    [one] carte
   *[other] cartes
} en piochant est hors jeu pour la manche.

card-help-fits = Elle va sur une carte de même couleur ou de même symbole.
card-help-wild-fits = Elle va sur n'importe quelle carte.
card-help-name-color = Tu choisis la couleur.
card-help-challenge = On peut te défier.
card-help-rebound = Change le sens ; le suivant pioche { $count } (à deux, c'est toi).
card-help-nothing = Elle ne fait rien de plus.
card-help-reverse = Le jeu change de sens.
card-help-others-draw = Tous les autres piochent { $count }.
card-help-target-draws = Le joueur de ton choix pioche { $count }.
card-help-you-draw = Tu pioches { $count }.
card-help-swap = Tu échanges ta main avec quelqu'un.
card-help-rotate = Chaque main passe au joueur suivant.
card-help-shuffle = Toutes les mains sont mélangées.
card-help-discard-color = Tu jettes toutes tes cartes de sa couleur.
card-help-next-draws = Le joueur suivant pioche { $count }.
card-help-next-draws-until-color = Le suivant pioche jusqu'à ta couleur.
card-help-skip = Le joueur suivant saute son tour.
card-help-skip-several = Les { $count } joueurs suivants sautent leur tour.
card-help-again = Tu rejoues.
card-help-roulette = Le suivant choisit une couleur, et pioche jusqu'à l'avoir.
card-help-flip = Toutes les cartes se retournent.

card-help-define = `define` donne à une carte jusqu'à { $most } effets, séparés par `then`. Ils ont lieu dans cet ordre.
card-help-define-last = Une carte peut aussi avoir l'un de ceux-ci, en dernier :

card-help-box-size = La boîte contient { $size } { $size ->
    [one] carte
   *[other] cartes
}.
card-help-kind = type
card-help-copies = nombre
card-help-points = points
card-help-effects = effets
card-help-changed = { $kind } : { $copies ->
    [0] aucun exemplaire
    [one] { $copies } exemplaire par couleur
   *[other] { $copies } exemplaires par couleur
}, { $points } { $points ->
    [one] point
   *[other] points
}.
card-help-changed-wild = { $kind } : { $copies ->
    [0] aucun exemplaire
    [one] { $copies } exemplaire
   *[other] { $copies } exemplaires
}, { $points } { $points ->
    [one] point
   *[other] points
}.

verb-play = Jouer une carte ; le mot `jouer` est facultatif. Un Joker demande une couleur. Ajoute `uno` s'il va te rester une carte. Sans carte, joue celle que tu viens de piocher. Avec `multiples`, `et` relie des cartes de même numéro.
verb-draw = Piocher une carte, ou prendre ta pénalité.
verb-pass = Garder la carte que tu viens de piocher, et finir ton tour.
verb-color = Choisir la couleur d'un Joker retourné, ou d'une Roulette.
verb-uno = Annoncer UNO juste avant ton avant-dernière carte, ou après, avant qu'on t'attrape.
verb-challenge = Attraper un UNO oublié, ou lancer un défi sur un Joker +4. Si c'était du bluff, qui l'a joué pioche les cartes ; sinon, c'est toi, avec deux de plus.
verb-catch = Attraper un UNO oublié : comme `défier uno`.
verb-accept = Prendre ta pénalité.
verb-wait = Laisser passer l'occasion d'attraper ou d'intercepter, pour que les robots continuent.
verb-leave = Quitter ta place ; les autres continuent.

verb-hand = Montrer une main.
verb-hands = Montrer les cartes de tout le monde et leurs points, une fois la manche finie.
verb-state = Montrer la table.
verb-legal = Lister les coups possibles.
verb-hint = Conseiller les meilleurs coups, d'après ce que tu peux voir.
verb-review = Faire le bilan de la dernière manche finie : tes chances au fil du jeu, les coups qui ont coûté le plus, et la part du hasard.
verb-score = Montrer les scores.
verb-rules = Montrer les règles en vigueur.
verb-box = Montrer chaque type de carte, avec son nombre, ses points et ses effets.
verb-log = Montrer les événements de cette manche, ou les N derniers de la partie.
verb-card = Montrer le code d'action et la valeur d'une carte.
verb-compare = Comparer deux cartes par symbole, par couleur et par les deux.
verb-help = Expliquer le jeu, une commande, une option, une carte, `cards` ou `bots`.

verb-who = Montrer qui est là, et les réglages du salon.
verb-join-room = Arrêter de regarder, et prendre une place.
verb-say = Discuter avec tout le salon.
verb-options-room = Lister les règles maison que l'hôte peut choisir.
verb-rename-room = Changer de nom.
verb-admit = Faire entrer en jeu quelqu'un qui attend, avant la prochaine donne.
verb-host = Choisir quelqu'un d'autre comme hôte.
verb-lock = Ne plus laisser personne prendre une place.
verb-unlock = Laisser de nouveau prendre une place.
verb-clock = Choisir la durée d'un tour, à partir du prochain.
verb-pace-room = Choisir combien de temps les robots attendent avant chaque coup.
verb-hints = Choisir si les joueurs peuvent demander un `conseil`.
verb-json-room = Recevoir désormais les réponses en JSON.
verb-quit-room = Te déconnecter, en gardant ta place.

verb-new = Lancer une partie contre des robots : à trois et au niveau `moyen`, sauf si tu précises.
verb-resume = Reprendre la dernière partie jouée dans le terminal.
verb-rematch-room = Lancer une autre partie ; c'est à l'hôte de le faire. En pleine manche, les autres doivent le demander aussi.
verb-rematch = Lancer une autre partie, avec les mêmes joueurs et les mêmes règles.
verb-next = Distribuer la manche suivante.
verb-timeout = Jouer pour quelqu'un qui tarde, comme le chrono d'un salon : piocher et passer, ou choisir une couleur.
verb-abandon = Terminer la partie sans gagnant.
verb-auto = Laisser les robots finir la partie pour tout le monde.
verb-undo = Annuler la dernière commande qui a changé la partie, et les réponses des robots.
verb-retry-room = Quand tu ne joues que contre des robots, revenir au coup n° N marqué par ton `bilan`.
verb-retry = Revenir au coup n° N marqué par le dernier `bilan`, et en essayer un autre.
verb-forward = Avancer de N coups dans une partie ouverte par `uno replay`.
verb-back = Reculer de N coups dans une partie ouverte par `uno replay`.
verb-goto = Aller à un tour d'une partie ouverte par `uno replay`.
verb-save = Écrire la partie dans un fichier. S'il en contient une autre, il reste intact, sauf si tu ajoutes `remplacer`.
verb-load = Remplacer la partie par une partie enregistrée.
verb-quit = Arrêter.

verb-rules-choose = Choisir classic, official, simple, party, no-mercy ou flip.
verb-set = Changer une option ; `règles` en donne la liste.
verb-define = Ajouter ta propre carte à la boîte : un Joker, ou une carte par couleur. `aide effets` liste ce qu'elle peut faire.
verb-copies = Choisir combien la boîte a de cartes d'un type, par couleur sauf pour un Joker. Le type peut venir d'une autre boîte.
verb-points = Choisir ce que rapporte un type de carte.
verb-seed = Choisir le mélange.
verb-players = Installer ces humains, dans cet ordre.
verb-bot = Confier une place à un robot ; `aide robots` en donne la liste. Dans un salon, un nouveau nom ajoute une place.
verb-human = Confier une place à un humain.
verb-join = Installer un humain de plus, même en pleine manche, ou faire revenir quelqu'un. Avec `replacing`, il prend une place quittée, mais pas son score.
verb-rename = Donner un autre nom à un joueur.
verb-kick = Exclure un joueur de la partie.
verb-dealer = Choisir qui distribue en premier, ou le tirer aux cartes.
verb-start = Distribuer aux joueurs installés.
verb-reset = Débarrasser la table.

verb-name = Choisir le nom que `nouveau` te donne.
verb-pace = Choisir l'attente avant chaque coup d'un robot. Une touche y met fin.
verb-sort = Choisir comment ta main est rangée.
verb-language = Choisir la langue que tu lis et que tu tapes, ou voir la liste des langues.
verb-stats = Montrer tes résultats contre chaque niveau de robot.
verb-remember = Garder les règles, les places et tes préférences pour les prochaines fois, ou les écrire dans un fichier.

verb-golden = Écrire la partie en cours comme test de référence, pour `uno test`. Avec `position`, le test commence à cet instant.
verb-position = Afficher les lignes qui recréent cet instant de la manche, avec toutes les cartes.
verb-hand-arrange = Préparer une main avant `commencer`.
verb-score-arrange = Préparer un score avant `commencer`.
verb-top = Préparer la première carte avant `commencer`.
verb-turn = Fixer à qui est le tour, pour que `commencer` prenne une manche en cours. Le reste d'une position se prépare sous la même forme, que montre `position`.
verb-deck = Voir ou modifier la pioche. La position 0 est le dessus.
verb-bots = Mettre les robots en pause, pour taper leurs coups, ou les relancer.
verb-view = Choisir de qui les réponses montrent les secrets.
verb-expect-legal = Échouer si ce ne sont pas exactement les coups possibles pour qui parle.
verb-expect = Échouer si le fait est faux. `! (CODE) COMMANDE` échoue si elle n'est pas refusée avec ce code.
verb-version = Débuter une partie enregistrée.

verb-join-lobby = Prendre une place dans le salon d'un ami.
verb-open = Créer un salon, dont tu es l'hôte.
verb-watch = Regarder sans prendre de place.
verb-back-lobby = Reprendre ta place.
verb-options-lobby = Lister les règles possibles dans un salon.
verb-json-lobby = Recevoir désormais les réponses en JSON.
verb-help-lobby = Montrer cette liste.
verb-quit-lobby = Te déconnecter.
