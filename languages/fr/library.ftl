### Model-written translation of ../en/library.ftl.

list-separator = ,{" "}
list-and = { $most } et { $last }
list-or = { $most } ou { $last }

color-red = rouge
color-yellow = jaune
color-blue = bleu
color-green = vert
color-pink = rose
color-teal = turquoise
color-orange = orange
color-purple = violet

symbol-draw-two = Plus Deux
symbol-reverse = Inversion
symbol-skip = Saute ton tour
symbol-wild = Joker
symbol-wild-draw-four = Joker Plus Quatre
symbol-wild-swap-hands = Joker Échange de mains
symbol-wild-shuffle-hands = Joker Mélange des mains
symbol-draw-one = Plus Un
symbol-draw-four = Plus Quatre
symbol-draw-five = Plus Cinq
symbol-skip-everyone = Saute-tous
symbol-discard-all = Jette-tout
symbol-flip = Flip
symbol-wild-draw-two = Joker Plus Deux
symbol-wild-reverse-draw-four = Joker Inversion Plus Quatre
symbol-wild-draw-six = Joker Plus Six
symbol-wild-draw-ten = Joker Plus Dix
symbol-wild-color-roulette = Joker Roulette des couleurs
symbol-wild-draw-color = Joker Pioche Couleur
symbol-own = Perso
symbol-wild-own = Joker Perso

rule-round-over = la manche est finie
rule-match-over = la partie est finie
rule-not-playing = cette personne n'est pas dans la partie
rule-not-your-turn = c'est le tour de quelqu'un d'autre
rule-color-first = il faut d'abord choisir la couleur
rule-no-color-to-name = il n'y a pas de couleur à choisir
rule-card-not-held = cette carte n'est pas dans la main
rule-no-match = la carte n'a ni la bonne couleur ni le bon symbole
rule-only-drawn-card = après avoir pioché, on ne peut jouer que la carte piochée
rule-penalty-pending = il faut d'abord répondre à la pénalité
rule-bluff = on ne peut pas jouer un Joker +4 quand on a la couleur demandée
rule-color-needed = un Joker demande une couleur
rule-target-needed = cette carte demande de désigner quelqu'un d'autre
rule-bad-target = on ne peut désigner qu'un autre joueur de la manche
rule-no-swap = cette carte n'échange pas les mains
rule-must-play = ces règles obligent à jouer
rule-already-drawn = on ne pioche qu'une fois par tour
rule-nothing-to-pass = on ne peut garder qu'une carte qu'on vient de piocher
rule-no-call = il n'y a pas de UNO à annoncer
rule-no-one-exposed = il n'y a personne à attraper
rule-may-not-catch = cette personne n'a pas le droit d'attraper
rule-no-challenge = il n'y a pas de Joker +4 à défier
rule-nothing-to-wait-for = il n'y a pas d'occasion à laisser passer
rule-out-of-round = cette personne est hors jeu pour cette manche
rule-last-card = ces règles interdisent de finir avec cette carte
rule-nothing-to-follow = aucune autre carte ne peut se jouer avec celle-là
rule-more-to-play = une autre carte de même numéro doit suivre
rule-next-names-color = c'est le joueur suivant qui choisit la couleur de cette carte
rule-no-colors = cette boîte n'a pas de couleur à choisir

rule-bad-value = `{ $option }` ne peut pas valoir `{ $value }` ; valeurs possibles : { $allowed }
rule-unknown-option = l'option `{ $option }` n'existe pas
rule-range = { $low } à { $high }

setup-players = les règles { $set } se jouent de { $fewest } à { $most } joueurs, pas à { $seated }
setup-team-size = les équipes demandent 4, 6, 8 ou 10 joueurs, pas { $seated }
setup-team-scoring = les équipes demandent `scoring winner`
setup-team-exits = on ne peut pas jouer en équipes avec `places` ou `mercy`
setup-too-few-cards = il faut { $needed } cartes pour distribuer, mais la pioche en a { $available }
setup-no-first-card = aucune carte ne peut ouvrir la manche dans ce qui reste après la donne ({ $left })
setup-not-in-deck = il n'y a plus de carte { $card } dans la pioche
setup-empty-seat = la place { $seat } est préparée, mais personne ne l'occupe
setup-round-in-play = la manche est encore en cours
setup-needs-colors = { $card } demande des couleurs, et aucune carte de la boîte n'en a
setup-too-many-cards = une partie contient au plus { $most } cartes
setup-no-such-position = il n'y a pas de position { $index } dans une pioche de { $count } { $count ->
    [one] carte
   *[other] cartes
}
setup-unknown-bot = il n'y a pas de robot intégré `{ $name }` ; il y a { $kinds }
setup-playouts = `expert:` accepte de 0 à { $most } simulations, pas `{ $found }`

setup-join-teams = personne ne peut rejoindre une partie en équipes
setup-join-full = la table est complète
setup-join-playing = cette personne est déjà dans la partie
setup-join-eliminated = cette personne a été éliminée
setup-join-too-few-cards = il n'y a pas assez de cartes pour une main de plus

box-two-sided = une boîte de cartes à deux faces ne peut pas être modifiée
box-fixed-game = les cartes du jeu simple ne peuvent pas être modifiées
box-bad-name = le nom d'une carte est un seul mot fait de lettres, qui peut contenir `-`
box-long-name = le nom est trop long : { $most } lettres au plus, et 512 octets pour tous les noms
box-too-many-kinds = une boîte a au plus { $most } types de cartes à toi
box-too-many-effects = une carte a au plus { $most } effets
box-bad-count = le nombre d'un effet va de 1 à { $most }
box-not-last = `{ $effect }` décide qui joue ensuite, donc aucun effet ne peut le suivre
box-reserved = seule une carte d'origine a l'effet `{ $effect }`
box-unknown-kind = aucune boîte à une face ne contient `{ $kind }`
box-lacks-kind = cette boîte ne contient pas `{ $kind }`
box-too-many-points = une carte vaut au plus { $most } points
box-too-many-cards = une boîte contient au plus { $most } cartes

library-not-a-card = `{ $found }` n'est pas une carte
library-only-in-standard = elle n'existe que dans la boîte normale, et `aide cartes` liste celles de ce jeu
library-only-in-no-mercy = elle n'existe que dans No Mercy, et `aide cartes` liste celles de ce jeu
library-only-in-flip = elle n'existe que dans Flip, et `aide cartes` liste celles de ce jeu
library-card-meant = voulais-tu dire `{ $card }` ?
library-card-examples = écris par exemple `rouge 5`, `bleu saute`, `vert +2` ou `joker`

position-one-side = tant de joueurs sont hors jeu que personne n'a d'adversaire
position-out-with-cards = un joueur hors jeu pour la manche a reçu une main
position-no-answer = sans `suspect` ni option `stacking`, une pénalité se pioche tout de suite, et ne reste jamais `pending`
position-needs-side = `{ $field }` demande une boîte de cartes à deux faces
position-needs-color = `{ $field }` demande une couleur du côté en jeu et, sur le dessus, un Joker ou une carte de cette couleur
position-needs-after-naming = `{ $field }` demande, sur le dessus, un Joker encore sans couleur
position-needs-drawn = `{ $field }` demande une carte jouable tout de suite dans la main de qui a le tour, et ni `pending` ni `phase`
position-needs-pending = `{ $field }` demande une carte qui fait piocher sur le dessus ou `stacked`, une couleur demandée, et ni `drawn` ni `phase`
position-needs-stacked = `{ $field }` demande `pending`, et une face du côté en jeu
position-needs-covered = `{ $field }` demande un `suspect`, et une couleur du côté en jeu
position-needs-more = `{ $field }` demande l'option `multiples` pour `more`, et une autre carte du numéro du dessus dans la main de qui a le tour
position-needs-phase = `{ $field }` demande une position sans `drawn` ni `pending`
position-needs-aside = `{ $field }` demande l'option `mercy`
position-needs-value = `{ $field }` demande une autre valeur
position-needs-turn = `{ $field }` demande un joueur encore en jeu dans une manche en cours
position-needs-waited = `{ $field }` demande des joueurs encore en jeu dans une manche en cours, nommés une fois chacun
position-needs-exposed = `{ $field }` demande un joueur qui n'a qu'une carte dans une manche en cours, et des règles qui permettent de l'attraper
position-needs-called = `{ $field }` demande le joueur dont c'est le tour
position-needs-suspect = `{ $field }` demande `pending`, sur le dessus une carte que les règles permettent de défier, et une personne dont ce n'est pas le tour
position-needs-guilty = `{ $field }` demande le `suspect`, ou `none`
position-needs-places = `{ $field }` demande l'option `places`, et des joueurs qui ne sont pas hors jeu autrement, nommés une fois chacun
position-needs-knocked-out = `{ $field }` demande l'option `mercy`, et des joueurs qui ne sont pas hors jeu autrement, nommés une fois chacun
position-needs-returning = `{ $field }` demande des joueurs partis (`left`), nommés une fois chacun, et pas d'équipes
position-needs-eliminated = `{ $field }` demande `régler scoring elimination`, et des joueurs qui ne sont pas partis (`left`), nommés une fois chacun
position-needs-champion = `{ $field }` demande `phase = match-over`
position-needs-named-once = `{ $field }` demande que chaque joueur soit nommé une fois
