### Model-written translation of ../en/refusals.ftl.

error-with-fix = { $cause } ; { $fix }
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
error-did-you-mean = voulais-tu dire `{ $near }` ?

refusal-example-fix = tape par exemple `{ $command }`
refusal-round-over-fix = `suivant` en distribue une autre
refusal-match-over-fix = `revanche` en lance une autre
refusal-out-of-match = { $player-who ->
    [you] tu n'es plus dans la partie
   *[other] { $player } n'est plus dans la partie
}
refusal-out-of-round = { $player-who ->
    [you] tu es hors jeu pour cette manche, et tu reviens à la suivante
   *[other] { $player } est hors jeu pour cette manche, et revient à la suivante
}
refusal-last-card = personne ne peut finir avec { $card }
refusal-nothing-to-follow = rien ne peut suivre { $card }
refusal-nothing-to-follow-fix = `et` sert pour un simple numéro, joué à ton tour sans venir d'être pioché, quand tu en as un autre
refusal-may-not-challenge = { $player-who ->
    [you] c'est à toi, et à personne d'autre, de lancer un défi
   *[other] seul le joueur suivant, { $player }, peut lancer un défi
}
refusal-whose-turn = { $player-who ->
    [you] c'est à toi de jouer
   *[other] c'est à { $player } de jouer
}
refusal-wait-fix = attends ton tour
refusal-wild-jump-in-fix = on n'intercepte jamais avec un Joker
refusal-late-jump-in-fix = il est trop tard pour intercepter sur cette carte
refusal-unlike-jump-in-fix = on n'intercepte qu'avec une carte identique à celle du dessus
refusal-next-names-color = c'est le joueur suivant qui choisit la couleur pour { $card }
refusal-no-color-fix = enlève-la
refusal-no-color-to-name-fix = pour jouer une carte, écris-la comme `{ $command }`, suivie de la couleur si c'est un Joker
refusal-card-not-held = { $player-who ->
    [you] { $card } n'est pas dans ta main
   *[other] { $player } n'a pas { $card } en main
}
refusal-no-match = { $card } ne va pas sur { $top }
refusal-answer-first = il faut d'abord répondre à { $top }
refusal-at-stake = il y a { $count } { $count ->
    [one] carte
   *[other] cartes
} en jeu
refusal-bluff = on ne peut pas jouer un { $wild } quand on a la couleur demandée
refusal-nothing-to-pass = tu ne peux passer qu'après avoir pioché
refusal-color-needed = { $cause } : { $colors }
refusal-aim-needed = { $card } doit viser { $players }
refusal-swap-needed = { $card } échange ta main avec { $players }
refusal-bad-target-fix = choisis { $players }
refusal-no-swap = ici, { $card } n'échange pas les mains
refusal-no-swap-fix = enlève le nom
refusal-no-call-fix = annonce-le en jouant ton avant-dernière carte, comme `rouge 5 uno`
refusal-no-one-exposed-fix = personne n'a oublié son UNO
refusal-no-challenge = il n'y a rien à défier
refusal-no-challenge-fix = il faut pour cela un UNO oublié
refusal-no-challenge-wild-fix = il faut pour cela un { $wild } ou un UNO oublié
refusal-nothing-to-wait-for = il n'y a pas d'occasion d'attraper ou d'intercepter à laisser passer
refusal-may-not-catch = { $player-who ->
    [you] c'est à toi, et à personne d'autre, d'attraper cet oubli
   *[other] seul le joueur suivant, { $player }, peut attraper cet oubli
}
refusal-self-catch = tu ne peux pas t'attraper toi-même, mais tu peux annoncer `uno`
refusal-self-catch-fix = quelqu'un d'autre tape `{ $name }: attraper`

refusal-options-fix = tu peux { $options }
refusal-option-play = jouer { $cards }
refusal-option-draw = piocher
refusal-option-draw-penalty = les piocher
refusal-option-draw-to-color = piocher jusqu'à avoir la couleur
refusal-option-pass = passer
refusal-option-challenge = défier

objection-not-started = rien n'a été distribué
objection-not-started-fix = essaie `nouveau`, ou `joueurs` puis `commencer`
objection-not-started-room-fix = l'hôte distribue avec `commencer`
objection-lacks-colon = il faut deux-points après le nom
objection-lacks-colon-fix = écris `{ $name }: { $command }`
objection-not-seated = tu n'as pas encore reçu de cartes
objection-not-seated-advice = attends la prochaine donne
objection-not-in-a-room = personne ne peut utiliser `{ $command }` dans un salon
objection-not-in-a-room-fix = `aide commandes` liste ce qu'on peut faire
objection-other-form-fix = écris `{ $command }`
objection-prompt-only = cette commande ne marche que tapée dans le terminal
objection-unknown-topic = il n'y a pas d'aide sur `{ $topic }`
objection-unknown-topic-fix = `aide commandes` liste les commandes
objection-bots-seat = un robot joue pour { $player-who ->
    [you] toi
   *[other] { $player }
}, donc personne d'autre ne peut parler pour cette place
objection-anothers-hand = { $player-who ->
    [you] tu ne peux pas voir la main d'un autre joueur
   *[other] { $player } ne peut pas voir la main d'un autre joueur
}
objection-anothers-hand-watcher = le public ne peut pas voir la main d'un joueur
objection-hidden-hand = cette vue cache cette main
objection-hidden-hand-fix = `{ $name }: conseil` le demande en son nom
objection-watcher = le public peut seulement regarder
objection-watcher-fix = `rejoindre NOM` te donne une place
objection-watcher-advice = prends d'abord une place
objection-host-only = c'est réservé à l'hôte, { $player }
objection-host-only-advice = demande-lui
objection-table-only = { $player-who ->
    [you] tu peux seulement jouer et regarder
   *[other] { $player } peut seulement jouer et regarder
}
objection-table-only-watcher = le public peut seulement jouer et regarder
objection-table-only-fix = cette commande est réservée à qui dirige la table

objection-several-moves = cela peut vouloir dire { $commands }
objection-several-moves-fix = précise ton choix
objection-no-such-card = aucune carte de ce genre ne peut se jouer maintenant
objection-cannot-jump-in = on intercepte hors de son tour, avec une carte identique à celle du dessus
objection-no-jumping-in = ces règles ne permettent pas d'intercepter
objection-who-jumps-in = précise qui intercepte, comme dans `Léa: intercepter`
objection-nothing-to-hint = il n'y a rien à jouer pour l'instant, donc pas de conseil
objection-no-round-over = on fait le bilan d'une manche quand elle est finie
objection-whose-review = le bilan de qui ? tape `bilan NOM`
objection-not-dealt-in = { $player-who ->
    [you] tu n'avais pas de cartes à la manche { $round }
   *[other] { $player } n'avait pas de cartes à la manche { $round }
}
objection-two-callers = deux joueurs peuvent annoncer UNO
objection-two-callers-fix = tape `{ $late }: uno` ou `{ $early }: uno`
objection-who-leaves = ce n'est le tour de personne
objection-who-leaves-fix = précise qui part, comme dans `Léa: partir`
objection-whose-hand = précise la main de qui, comme dans `main Léa`
objection-already-started-room = les cartes sont distribuées, et les réglages sont figés jusqu'à la fin de la partie
objection-already-started-room-fix = `suivant` distribue une manche, et `revanche` lance une nouvelle partie
objection-already-started = les cartes sont distribuées, et cette commande sert à préparer la partie
objection-already-started-fix = `réinitialiser` débarrasse d'abord la table
objection-hands-hidden = les mains sont montrées quand la manche est finie
objection-hands-hidden-fix = `main` montre la tienne
objection-no-multiples = avec ces règles, on joue une carte par tour
objection-no-multiples-fix = `régler multiples on` en permet plus
objection-two-challenges = deux défis sont possibles
objection-two-challenges-fix = tape `défier uno` ou `défier quatre`
objection-nothing-drawn = aucune carte ne vient d'être piochée
objection-nothing-drawn-fix = précise la carte, comme dans `jouer rouge 5`
objection-not-exposed = { $player-who ->
    [you] tu n'as pas de UNO à annoncer
   *[other] { $player } n'a pas de UNO à annoncer
}
objection-no-penalty = il n'y a pas de pénalité à accepter
objection-no-penalty-fix = `piocher` prend une carte
objection-nothing-to-undo = il n'y a rien à annuler
objection-too-few-to-undo = on peut annuler seulement { $count } { $count ->
    [one] commande
   *[other] commandes
}
objection-expectation-failed = on attendait `{ $expected }`, mais la partie a `{ $actual }`

objection-still-playing = { $player-who ->
    [you] ta place est encore en jeu
   *[other] { $player } a encore sa place dans la partie
}
objection-still-playing-fix = `exclure` la libère, et `humain` reprend celle d'un robot
objection-has-left = { $player-who ->
    [you] tu as quitté la partie
   *[other] { $player } a quitté la partie
}
objection-has-left-fix = `rejoindre { $name }` lui redonne des cartes
objection-too-many-players = une table accueille au plus { $most } joueurs, pas { $asked }
objection-duplicate-name = { $player-who ->
    [you] tu as déjà une place
   *[other] { $player } a déjà une place
}
objection-duplicate-name-fix = les majuscules ne suffisent pas à distinguer deux noms
objection-look-alike = { $player-who ->
    [you] ce nom ressemble trop au tien
   *[other] ce nom ressemble trop à { $player }
}
objection-look-alike-advice = choisis-en un qu'on ne confondra pas
objection-invisible-name = un nom doit avoir quelque chose de visible
objection-unknown-player = personne ici ne s'appelle { $name }
objection-no-players-fix = `joueurs` installe du monde
objection-near-player-fix = voulais-tu dire { $name } ?
objection-unknown-player-fix = les joueurs sont { $players }
objection-unknown-level = `{ $word }` n'est ni un jeu de règles ni un type de robot
objection-unknown-level-fix = `nouveau` accepte { $words }
objection-unknown-bot = le robot `{ $word }` n'existe pas
objection-unknown-bot-listed = { $cause }, et `--bot NOM=COMMANDE` en ajoute un

objection-long-position = une ligne de cette position dépasserait { $most } octets
objection-long-position-fix = donne des noms plus courts à tes propres cartes
objection-word-taken = `{ $word }` a un autre sens dans une commande, donc aucune carte ne peut s'appeler ainsi
objection-word-taken-advice = choisis un autre nom
objection-would-unseat = { $player-who ->
    [you] tu perdrais ta place, alors qu'une main, un score ou la donne est prévu pour toi
   *[other] { $player } perdrait sa place, alors qu'une main, un score ou la donne est prévu à son nom
}
objection-would-unseat-fix = tape d'abord `réinitialiser`
objection-would-rebuild-deck = cela referait la pioche, qui a été modifiée ou entamée
objection-would-rebuild-deck-fix = donne cette commande en premier, ou tape `réinitialiser`
objection-no-position = la pioche n'a pas de position { $index }
objection-no-position-fix = choisis entre 0 et { $last }
objection-empty-deck-fix = la pioche est vide
objection-fixed-box-advice = choisis d'abord d'autres règles
objection-effect-not-last-advice = mets-le en dernier, et n'en garde qu'un de ce genre
objection-effect-reserved-fix = `aide effets` liste les autres
objection-unknown-kind-fix = `define` crée une carte qui fait la même chose
objection-not-in-box-fix = `boîte` liste ses types, et `copies` ajoute ceux d'une autre boîte
objection-too-many-cards-advice = enlèves-en d'abord quelques-unes

seating-name-taken = quelqu'un ici porte déjà ce nom
seating-name-taken-advice = choisis-en un autre
seating-playing-fix = choisis un autre nom
seating-take-over-fix = `humain` reprend la place d'un robot
seating-join-rematch-fix = `revanche` en lance une autre, qu'on peut rejoindre
seating-eliminated-fix = `revanche` fait revenir tout le monde
seating-full-advice = l'hôte peut retirer quelqu'un
seating-next-deal-advice = attends la prochaine donne
seating-next-match-advice = attends la prochaine partie

seating-no-players-fix = installe des joueurs avec `joueurs Léa Tom Zoé`, ou essaie `nouveau`
seating-one-player-fix = `rejoindre NOM` ajoute quelqu'un
seating-classic-players-fix = tape d'abord `règles official`, pour jouer de 2 à 10
seating-many-players-fix = `exclure NOM` libère une place
seating-team-size-fix = ajoute quelqu'un avec `rejoindre NOM`, ou tape `régler teams off`
seating-team-exits-fix = tape `régler teams off`, ou bien `régler places off` et `régler mercy 0`
seating-team-scoring-fix = tape `régler scoring winner` ou `régler teams off`
seating-small-box-fix = `copies 5 = 2` ajoute des numéros, et `régler hand-size N` distribue moins de cartes
seating-small-deck-fix = `régler hand-size N` distribue moins de cartes, et `deck add` en ajoute
seating-position-fix = retape cette ligne, ou enlève-la avec `annuler`
seating-not-in-deck-fix = `deck add` en crée une autre
seating-round-in-play-fix = `suivant` distribue quand elle est finie
seating-match-over-fix = `revanche` en lance une autre
seating-rule-fix = `règles` liste les options
seating-too-many-cards-fix = `deck remove` fait de la place
seating-needs-colors = une carte de la boîte demande des couleurs, et aucune carte n'en a
seating-needs-colors-fix = `copies TYPE = N` en ajoute, ou enlève cette carte
seating-needs-colors-advice = ajoute des cartes de couleur, ou enlève cette carte

seating-room-few-players-fix = attends des amis, ou ajoute un robot avec `robot Ada facile`
seating-room-few-players-advice = invite quelqu'un, ou ajoute un robot
seating-room-many-players-fix = il faut `exclure` quelqu'un, ou choisir d'autres `règles`
seating-room-many-players-advice = retire quelqu'un, ou choisis d'autres règles
seating-room-team-size-fix = ajoute un robot avec `robot Ada facile`, ou tape `régler teams off`
seating-room-team-size-advice = ajoute un robot, ou joue sans équipes
seating-room-team-rules = les équipes demandent le compte habituel des points, sans classement ni mise hors jeu
seating-room-team-rules-fix = tape `régler teams off`
seating-room-team-rules-advice = joue sans équipes
seating-room-few-cards-fix = `régler hand-size N` distribue moins de cartes
seating-room-few-cards-advice = distribue moins de cartes, ou ajoutes-en dans la boîte
