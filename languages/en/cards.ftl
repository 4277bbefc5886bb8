### The names of the language, of the player who is spoken to, and of cards.

# The language's name for itself, as in "Español".
language-name = English
# This names the language of the catalogue, as in "Ahora hablo español."
language-chosen = The language is English.
language-list = The languages are { $languages }.
language-unknown = there is no language `{ $tag }`
language-choose = choose { $tags }
# What the player called "You" is called in lists and at the start of a sentence. Other languages put their own word here.
name-you = { $name }
# "Ann: Red 5", and "Ann (host)".
name-labelled = { $label }: { $text }
name-noted = { $name } ({ $note })

## Colours as part of a card's name.

color-title-red = Red
color-title-yellow = Yellow
color-title-blue = Blue
color-title-green = Green
color-title-pink = Pink
color-title-teal = Teal
color-title-orange = Orange
color-title-purple = Purple
color-title-black = Black
color-title-wild = Wild

## The short names of cards, which must fit on a small picture of one. A wild's is without the word "wild".

short-reverse = Reverse
short-skip = Skip
short-wild-swap-hands = Swap
short-wild-shuffle-hands = Shuffle
short-skip-everyone = Skip All
short-discard-all = Discard All
short-flip = Flip
short-wild-reverse-draw-four = Reverse +4
short-wild-color-roulette = Roulette
short-wild-draw-color = +Color

## Cards.

# "Red 5", "Wild +4".
card-name = { $color } { $kind }
# In a transcript: "[5:Red]".
card-printed = [{ $kind }:{ $color }]
cards-none = no cards

## A saved game from another release: the cause, and the fix.

version-unknown = this is a version { $version } game, and this release reads version { $known }
version-newer = a newer release of uno is needed
