### Model-written translation of ../en/prompt.ftl.

prompt-welcome = Bienvenue au UNO !
prompt-rules = Règles : { $rules }.
prompt-rules-changed = Règles : { $rules }, avec { $changes }.
prompt-how-to-begin = `nouveau` lance une partie contre des robots, et `aide` explique le jeu.
prompt-how-to-start = `commencer` distribue à { $players }, et `aide` explique le jeu.
prompt-player-called-and = Un joueur s'appelle « and » : dans un fichier, écris `joueurs Léa Tom Zoé`.
prompt-unfinished = Tu as une partie en cours : `reprendre` la continue.
prompt-unfinished-round = Tu as une partie en cours ({ $players }, manche { $round }) : `reprendre` la continue.
prompt-without-init = Démarrage sans ton init.uno : { $error }

prompt-label-fetch = { $player }, appuie sur Entrée
prompt-label-anyone = tous
prompt-label-unseat = Libérer leurs places ? (oui/non)

prompt-question = { $question } ?
prompt-would-unseat = Il y a { $players } à la table, et `nouveau` installe une seule personne contre des robots.
prompt-seats-kept-rematch = Chacun garde sa place ; `revanche` lance une nouvelle partie.
prompt-seats-kept-start = Chacun garde sa place ; `commencer` distribue les cartes.
prompt-say-uno = Plus qu'une carte... Vite, tape `uno` !
prompt-pass-keyboard = { $player-who ->
    [you] À toi de prendre le clavier.
   *[other] Passe le clavier à { $player }.
}
prompt-chance = Attrape ou intercepte maintenant, ou appuie sur Entrée.
prompt-hands-hidden = Appuie d'abord sur Entrée, sans rien taper. Tant que les mains sont cachées, seuls `uno`, `attraper`, `intercepter`, `annuler`, `enregistrer`, `score`, `aide` et `quitter` marchent.
prompt-earlier = Plus tôt : { $event }

prompt-resumed = Revoilà ta partie.
prompt-game-kept = Ta partie est gardée : `uno --resume{ $flags }` la continue.
prompt-nothing-to-resume = il n'y a pas de partie à reprendre ; `nouveau` en lance une dans le terminal
prompt-autosave-damaged = La sauvegarde automatique { $path } est abîmée, et reste telle quelle.
prompt-autosave-unloadable = Une sauvegarde automatique ne peut pas être chargée, et reste telle quelle : { $error }
prompt-autosave-failed = La sauvegarde automatique est impossible : { $error }. { $advice }
prompt-autosave-failed-in = La sauvegarde automatique est impossible dans { $path } : { $error }. { $advice }
prompt-autosave-stays = La dernière sauvegarde automatique est gardée.
prompt-autosave-elsewhere = `enregistrer FICHIER` garde la partie ailleurs.
prompt-no-home = il n'y a pas de dossier personnel

prompt-terminal-unusable = impossible d'utiliser le terminal : { $error }
prompt-not-utf8 = Ce n'était pas de l'UTF-8 ; vérifie l'encodage du terminal.
prompt-history-moved = L'historique dans { $path } est abîmé ; il s'appelle maintenant { $aside }.
prompt-history-damaged = L'historique dans { $path } est abîmé ; aucun ne sera gardé.
prompt-history-not-kept = Impossible de garder l'historique dans { $path } : { $error }.

replay-nothing-dealt = aucune carte n'est distribuée dans { $path }, il n'y a donc rien à revoir
replay-how-to-step = Entrée ou `avancer` joue le coup suivant, `retour` l'annule, et `aller TOUR` saute à un tour.
replay-how-to-view = `view NOM` ne montre que les cartes d'un joueur. Tape un coup pour jouer à partir de là.
replay-heading = Coup { $place } sur { $last } : manche { $round }, tour { $turn }.
replay-at-end = C'est la fin de la partie.
replay-at-start = C'est la première donne.
replay-no-such-turn = La manche { $round } s'arrête au tour { $turn }.
replay-no-such-round = La partie va de la manche { $first } à la manche { $last }.
replay-not-open = `uno replay FICHIER` ouvre une partie à revoir coup par coup ; ici, `annuler` reprend un coup.
replay-offer-retry = `réessayer 1` te laisse rejouer ce coup.
replay-review-first = Tape d'abord `bilan`, qui marque les coups à réessayer.
replay-marked = Le bilan a marqué { $count } { $count ->
    [one] coup
   *[other] coups
}.
replay-impossible = Cette partie ne peut pas être rejouée.
replay-retry-heading = Manche { $round }, tour { $turn }, encore une fois. `annuler` remet la partie comme elle était.

stats-title = { $player-who ->
    [you] Tes victoires :
   *[other] { $player }, victoires :
}
stats-title-of-text = { $name }, victoires :
stats-against = contre
stats-rounds = manches
stats-matches = parties
stats-wins = { $won } sur { $played }
stats-none = Aucune manche contre des robots n'a encore été terminée.
stats-unreadable = Impossible de lire { $count } { $count ->
    [one] ligne
   *[other] lignes
} de { $path }.
stats-not-kept = Impossible de garder tes résultats dans { $path } : { $error }.
stats-nowhere = impossible de garder tes résultats sur cet ordinateur

written-file = Fichier écrit : { $path }.
written-starts = `uno { $path }` démarre avec ces règles, ces places et ces préférences, et un nouveau mélange.
written-always-starts = Désormais, `uno` démarre avec ces règles, ces places et ces préférences, et un nouveau mélange.
written-earlier = L'ancien fichier s'appelle maintenant { $path }.
written-holds-other = { $path } contient autre chose, et reste donc intact ; choisis un autre nom
written-exists = { $path } existe déjà ; choisis un autre nom
written-nothing-dealt = rien n'a été distribué, il n'y a donc pas de partie à tester
written-golden = { $path } et sa transcription sont écrits, et montrent toutes les mains. `uno test { $quoted }` lance le test.
written-lost = Il ne garde pas { $parts } ; `enregistrer FICHIER` garde tout.
written-lost-deck = les modifications de la pioche
written-lost-hands = les mains préparées
written-lost-position = la position
written-lost-top = la première carte
written-lost-scores = les scores de départ
written-lost-dealer = le donneur
written-lost-bots = les robots externes
written-lost-bots-off = `bots désactivés`
