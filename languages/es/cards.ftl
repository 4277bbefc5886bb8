### Model-written translation of ../en/cards.ftl.

language-name = Español
language-chosen = Ahora hablo español.
language-list = Los idiomas son { $languages }.
language-unknown = no existe el idioma `{ $tag }`
language-choose = elige { $tags }
name-you = Tú
name-labelled = { $label }: { $text }
name-noted = { $name } ({ $note })

color-title-red = Rojo
color-title-yellow = Amarillo
color-title-blue = Azul
color-title-green = Verde
color-title-pink = Rosa
color-title-teal = Turquesa
color-title-orange = Naranja
color-title-purple = Morado
color-title-black = Negro
color-title-wild = Comodín

short-reverse = Reversa
short-skip = Salto
short-wild-swap-hands = Cambio
short-wild-shuffle-hands = Mezcla
short-skip-everyone = Salto Total
short-discard-all = Descarte
short-flip = Flip
short-wild-reverse-draw-four = Reversa +4
short-wild-color-roulette = Ruleta
short-wild-draw-color = +Color

card-name = { $color } { $kind }
card-printed = [{ $kind }:{ $color }]
cards-none = ninguna carta

version-unknown = esta partida es de la versión { $version }, y este programa lee la versión { $known }
version-newer = hace falta una versión más nueva de uno
