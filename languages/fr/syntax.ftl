### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = c'est illisible
syntax-unknown-command = la commande `{ $word }` n'existe pas
syntax-unknown-command-fix = `aide` en donne la liste
syntax-unknown-command-room-fix = `dire TEXTE` sert à discuter, et `aide` explique le jeu
syntax-unknown-command-lobby-fix = tape d'abord `rejoindre CODE NOM`, ou `open NOM` pour avoir ton propre salon
syntax-unknown-option-fix = `règles` en donne la liste
syntax-out-of-range = `{ $found }` est hors limites
syntax-out-of-range-fix = choisis entre { $low } et { $high }

syntax-unknown-kind = `{ $text }` n'est pas un type de carte
syntax-unknown-kind-fix = écris-le sans couleur, comme `7`, `saute` ou `joker +4`, ou crée-le d'abord avec `define`
syntax-not-in-box = { $edition ->
    [standard] la boîte normale
    [no-mercy] No Mercy
    [flip] Flip
   *[changed] cette boîte
} ne contient pas `{ $card }`
syntax-not-in-box-fix = `aide cartes` liste ses cartes
syntax-not-in-box-wilds-fix = ses Jokers sont { $cards }
syntax-not-in-box-pairs-fix = on y trouve { $cards }
syntax-wrong-side = on joue du côté { $side ->
    [dark] sombre
   *[light] clair
}
syntax-wrong-side-face-fix = écris la face { $side ->
    [dark] sombre
   *[light] claire
} de la carte, ou les deux, comme `rouge 5/turquoise 5`
syntax-wrong-side-color-fix = choisis { $colors }
syntax-second-face = ici, on n'écrit qu'une face
syntax-second-face-fix = enlève l'autre
syntax-color-on-back = on ne choisit pas de couleur pour un dos
syntax-color-on-back-fix = enlève la couleur
syntax-color-on-wild = ici, un Joker n'a pas de couleur
syntax-color-on-wild-fix = enlève la couleur, ou mets une virgule entre deux cartes
syntax-missing-comma = il manque une virgule entre deux cartes
syntax-missing-comma-fix = écris-les comme `rouge 5, bleu 2`
syntax-card-after-draw = rien ne suit `piocher`, qui prend aussi les pénalités
syntax-card-after-draw-fix = `{ $command }` joue cette carte

syntax-blank-name = un nom ne peut pas être vide
syntax-control-in-name = un nom ne peut pas contenir de caractères de contrôle
syntax-long-name = un nom a au plus { $most } caractères
syntax-long-chat = un message a au plus { $most } caractères
syntax-unclosed-quote = ce guillemet n'est jamais fermé
syntax-unclosed-quote-fix = ajoute `"` après le nom
syntax-bad-escape = entre guillemets, les seuls échappements sont `\"` et `\\`
syntax-second-speaker = une commande ne parle que pour un joueur
syntax-second-speaker-fix = enlève le deuxième nom
syntax-speaker-in-room = dans un salon, tu ne parles que pour toi
syntax-speaker-in-room-fix = enlève le nom

syntax-bad-json = JSON incorrect : { $cause }
syntax-bad-envelope = il manque `as` ou `command` dans ce JSON
syntax-envelope-fix = un hôte envoie { $example }

syntax-control = il y a ici un caractère de contrôle (U+{ $code }), comme dans les codes de couleur et les fichiers binaires
syntax-control-fix = enlève-le
syntax-long-line = cette ligne dépasse { $most } octets
syntax-not-utf8 = l'octet 0x{ $byte } n'est pas de l'UTF-8 : c'est peut-être du Windows-1252 ou un autre encodage
syntax-nul = cette ligne contient un NUL, comme en UTF-32, ou en UTF-16 sans marque d'ordre des octets
syntax-not-utf16 = cette ligne n'est pas de l'UTF-16 valide
syntax-encoding-fix = enregistre le fichier en UTF-8

syntax-expected-command = il faut une commande
syntax-expected-move = il faut un coup
syntax-expected-end = il faut ici la fin de la commande
syntax-expected-card = il faut une carte, comme `rouge 5`
syntax-expected-second-card = il faut une virgule et une deuxième carte
syntax-expected-kind = il faut un type de carte, comme `saute`
syntax-expected-new-kind = il faut un nom pour la carte
syntax-expected-effect = il faut un effet, comme `others draw 2`
syntax-expected-number = il faut un nombre entier
syntax-expected-name = il faut le nom d'un joueur
syntax-expected-file-name = il faut un nom de fichier
syntax-expected-bot-kind = il faut un type de robot
syntax-expected-option = il faut une option
syntax-expected-equals = il faut `=`
syntax-expected-topic = il faut un sujet
syntax-expected-room-code = il faut le code du salon
syntax-expected-token = il faut ton jeton
syntax-expected-chat = il faut quelque chose à dire
syntax-expected-choice = il faut { $choices }
syntax-found-instead = { $expected }, pas `{ $found }`
syntax-expected-effect-fix = `aide effets` en donne la liste
syntax-usage-fix = écris `{ $usage }`
