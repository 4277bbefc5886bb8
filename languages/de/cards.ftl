### Model-written translation of ../en/cards.ftl.

language-name = Deutsch
language-chosen = Jetzt spreche ich Deutsch.
language-list = Es gibt diese Sprachen: { $languages }.
language-unknown = die Sprache `{ $tag }` gibt es nicht
language-choose = wähle { $tags }
name-you = Du
name-labelled = { $label }: { $text }
name-noted = { $name } ({ $note })

color-title-red = Rot
color-title-yellow = Gelb
color-title-blue = Blau
color-title-green = Grün
color-title-pink = Pink
color-title-teal = Türkis
color-title-orange = Orange
color-title-purple = Lila
color-title-black = Schwarz
color-title-wild = Joker

short-reverse = Retour
short-skip = Aussetzen
short-wild-swap-hands = Tausch
short-wild-shuffle-hands = Mischen
short-skip-everyone = Alle aussetzen
short-discard-all = Alle ablegen
short-flip = Flip
short-wild-reverse-draw-four = Retour +4
short-wild-color-roulette = Roulette
short-wild-draw-color = +Farbe

card-name = { $color } { $kind }
card-printed = [{ $kind }:{ $color }]
cards-none = keine Karten

version-unknown = dieses Spiel hat Version { $version }, aber das Programm liest Version { $known }
version-newer = du brauchst ein neueres uno
