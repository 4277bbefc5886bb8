### Model-written translation of ../en/cards.ftl.

language-name = Français
language-chosen = Je parle maintenant français.
language-list = Les langues sont { $languages }.
language-unknown = la langue `{ $tag }` n'existe pas
language-choose = choisis { $tags }
name-you = Toi
name-labelled = { $label } : { $text }
name-noted = { $name } ({ $note })

color-title-red = Rouge
color-title-yellow = Jaune
color-title-blue = Bleu
color-title-green = Vert
color-title-pink = Rose
color-title-teal = Turquoise
color-title-orange = Orange
color-title-purple = Violet
color-title-black = Noir
color-title-wild = Joker

short-reverse = Inversion
short-skip = Saute
short-wild-swap-hands = Échange
short-wild-shuffle-hands = Mélange
short-skip-everyone = Saute-tous
short-discard-all = Jette-tout
short-flip = Flip
short-wild-reverse-draw-four = Inverse +4
short-wild-color-roulette = Roulette
short-wild-draw-color = +Couleur

card-name = { $color ->
    [Joker] { $color } { $kind }
   *[other] { $kind } { $color }
}
card-printed = [{ $kind }:{ $color }]
cards-none = aucune carte

version-unknown = cette partie est en version { $version }, et ce programme lit la version { $known }
version-newer = il faut une version plus récente de uno
