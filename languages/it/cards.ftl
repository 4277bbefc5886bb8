### Model-written translation of ../en/cards.ftl.

language-name = Italiano
language-chosen = Ora parlo italiano.
language-list = Le lingue sono { $languages }.
language-unknown = la lingua `{ $tag }` non c'è
language-choose = scegli { $tags }
name-you = Tu
name-labelled = { $label }: { $text }
name-noted = { $name } ({ $note })

color-title-red = Rosso
color-title-yellow = Giallo
color-title-blue = Blu
color-title-green = Verde
color-title-pink = Rosa
color-title-teal = Turchese
color-title-orange = Arancione
color-title-purple = Viola
color-title-black = Nero
color-title-wild = Jolly

short-reverse = Inverti
short-skip = Salta
short-wild-swap-hands = Scambia
short-wild-shuffle-hands = Mescola
short-skip-everyone = Salta Tutti
short-discard-all = Scarta Tutto
short-flip = Flip
short-wild-reverse-draw-four = Inverti +4
short-wild-color-roulette = Roulette
short-wild-draw-color = +Colore

card-name = { $color } { $kind }
card-printed = [{ $kind }:{ $color }]
cards-none = nessuna carta

version-unknown = questa partita è della versione { $version }, e questo programma legge la versione { $known }
version-newer = serve una versione più recente di uno
