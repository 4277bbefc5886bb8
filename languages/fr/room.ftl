### Model-written translation of ../en/room.ftl.

lobby-unknown-room = aucun salon n'a le code { $code }
lobby-unknown-room-advice = vérifie-le avec l'hôte
lobby-bad-token = aucune place n'a ce jeton : il est mal tapé ou abandonné, ou son salon est fermé
lobby-too-many-guesses = trop de mauvais codes depuis cette adresse ; attends une minute
lobby-server-full = ce serveur est plein, avec { $count } { $count ->
    [one] salon
   *[other] salons
}
lobby-server-full-fix = tu peux encore en `rejoindre` un
lobby-server-full-advice = rejoins un salon, ou réessaie plus tard
lobby-too-many-rooms = cette adresse a ouvert trop de salons
lobby-too-many-rooms-fix = un salon ferme quand tout le monde tape `partir`
lobby-too-many-rooms-advice = retourne dans l'un d'eux, ou quitte-le pour qu'il ferme
lobby-no-random-numbers = le serveur n'a pas de nombres aléatoires : { $error }
lobby-cannot-save = le serveur ne peut pas enregistrer un nouveau salon ({ $error })

room-welcome =
    Tu es { $player }, dans le salon { $code }. Tes amis tapent `rejoindre { $code } NOM`.
    En cas de coupure, reconnecte-toi et tape `retour { $token }`.
room-welcome-watcher = Tu regardes le salon { $code }. `rejoindre NOM` te donne une place.
room-locked = l'hôte a verrouillé le salon
room-locked-advice = demande-lui de le déverrouiller, ou regarde seulement
room-full = le salon est complet, avec { $count } { $count ->
    [one] joueur
   *[other] joueurs
}
room-full-advice = demande à l'hôte de retirer quelqu'un, ou regarde seulement
room-can-watch = tu peux regarder avec `watch { $code }`
room-too-many-watchers = un salon a au plus { $count } { $count ->
    [one] spectateur
   *[other] spectateurs
}
room-too-many-watchers-advice = réessaie plus tard
room-joined-already = tu es déjà dans le salon
room-joined-already-fix = `renommer NOM` change ton nom
room-called-you = dans un salon, personne ne peut s'appeler You
room-called-you-advice = donne ton prénom
room-cannot-read = le serveur ne peut pas lire le journal de ce salon

room-refused = Refusé : { $error }
room-question = { $label } { $answers } ?
room-not-utf8 = cette ligne n'est pas du texte UTF-8
room-several-lines = envoie une seule ligne par message
room-bad-json = JSON incorrect : { $error }
room-bad-json-fix = envoie { $example }
room-too-fast = trop vite ; ce serveur accepte { $count } { $count ->
    [one] ligne
   *[other] lignes
} par seconde
room-too-much-chat = trop de messages ; attends une seconde
room-stale = la partie a avancé depuis la mise à jour { $number }
room-stale-advice = regarde à nouveau
room-move-limit = dans un salon, une partie a au plus { $count } coups
room-move-limit-fix = `revanche` en lance une autre
room-move-limit-advice = lance une nouvelle partie
room-unwritable = cela ne peut pas s'écrire dans le journal
room-cannot-save = le serveur ne peut pas enregistrer la partie ({ $error }), donc rien n'a été fait
room-cannot-save-advice = réessaie dans un instant

room-has-a-seat = { $player } a déjà une place
room-has-left = { $player } a déjà quitté le salon
room-is-a-bot = { $player } est un robot
room-is-here = { $player } est là pour jouer
room-is-here-fix = un nouveau nom ajoute un robot
room-briefly-away = { $player } est hors ligne depuis moins d'une minute
room-briefly-away-advice = laisse-lui le temps de revenir
room-heir-away = { $player } est hors ligne
room-heir-away-advice = choisis quelqu'un qui est là
room-stays-host = tu ne fais que remplacer { $player }, qui reste l'hôte
room-cannot-kick-host = tu ne fais que remplacer { $player }, qu'on ne peut pas exclure
room-cannot-kick-host-advice = un robot peut jouer à sa place
room-too-many-playouts = dans un salon, `expert` accepte au plus { $count } simulations

room-no-hints = les conseils sont désactivés dans ce salon
room-no-hints-fix = l'hôte peut les permettre avec `conseils activés`
room-study-dropped = un conseil ou un bilan est perdu quand tu te déconnectes
room-study-dropped-fix = reste en ligne pour avoir la réponse
room-retry-not-alone = tu ne peux réessayer un coup que si tous tes adversaires sont des robots
room-retry-unreviewed = on ne peut réessayer qu'un coup de la manche dont on vient de faire le bilan
room-retry-unreviewed-fix = tape `bilan` quand elle est finie
room-retry-unmarked = le bilan a marqué { $count } { $count ->
    [one] coup
   *[other] coups
}
room-retry-other-players = les joueurs ont changé depuis ce coup

room-away = { $player } est hors ligne.
room-returned = { $player } est de retour.
room-queued = { $player } arrive, et attend ses cartes.
room-renamed = { $other } s'appelle maintenant { $player }.
room-rematch-asked = { $player } demande une revanche. Elle commence quand tous les joueurs l'ont demandée.
room-deal-opened = Tout le monde peut maintenant distribuer la manche suivante.
room-kicked = L'hôte exclut { $player } du salon.
room-left = { $player } quitte le salon.
room-host-changed = { $player } est maintenant l'hôte.
room-lock-on = Le salon est verrouillé : plus personne ne peut prendre de place.
room-lock-off = Le salon est ouvert aux nouveaux joueurs.
room-clock-set = Un tour peut durer { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
}.
room-clock-off = Le chrono est désactivé.
room-pace-set = Les robots attendent { $ms } ms avant chaque coup.
room-hints-on = Les conseils sont activés.
room-hints-off = Les conseils sont désactivés.
room-clock-warning = Il reste { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
} à { $player }.
room-timed-out = { $player } n'a plus de temps.
room-retried = Retour au tour { $turn }, pour un nouvel essai.
room-reseated = La table est débarrassée pour une nouvelle partie.

room-played-by-a-bot = Un robot joue pour toi. Appuie sur Entrée pour reprendre ta place.
room-waiting-list = En attente de cartes : { $names }.
room-you-start = `commencer` distribue, `robot Ada facile` ajoute un robot, et `aide` dit le reste.
room-host-starts = { $player } va distribuer. `dire bonjour` sert à discuter, et `aide` explique.
room-enter-deals = Entrée distribue la manche suivante.
room-next-deals = `suivant` distribue la manche suivante.
room-host-deals = { $player } va distribuer la manche suivante.
room-you-rematch = `revanche` lance une autre partie, et `règles JEU` change de jeu.
room-host-rematches = La partie est finie ; { $player } peut en lancer une autre.

room-heading = Salon { $code } :
room-heading-locked = Salon { $code }, verrouillé :
room-note-you = toi
room-note-host = hôte
room-note-away = hors ligne
room-note-waiting = en attente
room-note-left = a quitté le salon
room-note-bot = robot { $kind }
room-note-stand-in = le robot { $kind } joue à sa place
room-settings = Chrono { $seconds } s, vitesse { $ms } ms, conseils { $hints ->
    [yes] activés
   *[no] désactivés
}.
room-settings-no-clock = Sans chrono, vitesse { $ms } ms, conseils { $hints ->
    [yes] activés
   *[no] désactivés
}.
room-watchers = { $count ->
    [one] { $count } personne regarde
   *[other] { $count } personnes regardent
}.

room-farewell-quit = Au revoir.
room-farewell-left = Tu as quitté le salon.
room-farewell-kicked = L'hôte t'exclut du salon.
room-farewell-replaced = Ta place est maintenant jouée depuis un autre écran.
room-farewell-closed = Le salon est fermé.
room-farewell-stopping = Le serveur s'arrête.
room-farewell-too-late = Tu n'as pas rejoint de salon à temps ; reconnecte-toi.
room-farewell-too-many = Cette adresse a trop de connexions ; fermes-en d'abord une.
room-farewell-too-fast = Trop de pings ; reconnecte-toi.
room-farewell-wrong-codes = Trop de mauvais codes ; demande le bon à l'hôte, et reconnecte-toi.
room-farewell-not-http = Ce port reçoit des lignes de UNO ; la page est sur l'autre.

join-welcome = Tu es { $player }, dans le salon { $code }.
join-question = { $answers } ?
join-not-sent = Pas envoyé : la connexion n'est pas encore revenue. `quitter` arrête les essais.
join-lost = La connexion est perdue : { $cause }.
join-no-answer = le serveur ne répond pas
join-hung-up = le serveur a coupé la connexion
join-strange-server = il ne parle pas comme un serveur de salons UNO, mais dit `{ $text }`
join-not-back = le serveur n'est pas revenu
join-may-be-lost = `{ $line }` n'est peut-être pas arrivé.
join-trying-again = Reconnexion en cours...
join-connected-again = La connexion est rétablie.
join-cannot-play = impossible de jouer sur { $server } : { $cause }
join-can-watch = { $cause } ; `--watch` à la place d'un nom permet de regarder
join-needs-a-name = ajoute ton nom à la fin de la commande
join-host-chooses = c'est l'hôte qui choisit la graine, les règles et les robots
join-no-json = ceci est un terminal ; pour du JSON, connecte-toi au port d'un salon et envoie `json`
join-no-network = impossible de démarrer le réseau : { $error }
join-seat-kept = Ta place est gardée : la même commande te la rend.
join-seat-not-kept = Ta place ne peut pas être gardée après `quitter` : { $error }.
join-no-home = il n'y a pas de dossier personnel
join-seat-damaged = { $path } est abîmé, ou vient d'une version plus récente ; il reste tel quel.

host-open-here = Le salon { $code } est ouvert sur cette machine seulement. Pour entrer :
host-open = Le salon { $code } est ouvert, et accessible depuis le réseau local. Pour entrer :
host-by-uno = uno join { $server }/{ $code } NOM
host-by-nc = nc { $address } { $port }    puis    join { $code } NOM
host-other-addresses = Si cette adresse ne marche pas, cette machine est aussi { $addresses }.
host-stays-open = Le salon reste ouvert jusqu'à ce que tu appuies sur Ctrl-C.
host-room-kept = Le salon est gardé : `{ $command }` le rouvre.
host-room-not-kept = Ce salon ne peut pas être gardé pour `--resume` : { $error }.
host-no-folder = impossible de créer un dossier pour le salon : { $error }
host-unusable-folder = impossible de garder des salons dans { $path } : { $error }
host-nothing-to-resume = il n'y a pas de salon à rouvrir ; `uno host` en ouvre un nouveau
