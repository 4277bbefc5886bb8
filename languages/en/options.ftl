### Rule sets, levels of bot and options. Their names, and the words in backticks, are typed and stay as they are.

## The rule sets on the page: a title, and what the set is.

set-official-title = Official
set-official = The rules in the box, played to 500 points.
set-classic-title = Classic
set-classic = As Official, but only the next player may catch you, and wilds count 20.
set-party-title = Party
set-party = One quick round with stacking, hand swaps and jumping in.
set-no-mercy-title = No Mercy
set-no-mercy = Harsher cards and big stacks. At 25 cards you are out.
set-flip-title = Flip
set-flip = Each card has a light side and a harsher dark one.
set-simple-title = Simple
set-simple = Only the numbers 1 to 5, for the youngest players.

## The levels of bot, each beside its name in `help bots`.

bot-easy = Plays any card, and sometimes forgets UNO. Fair for a child.
bot-medium = Plays sensibly, and never bluffs. The usual opponent.
bot-hard = Remembers the play, minds the score, and bluffs.
bot-expert = The strongest. It can look ahead, but only one against one.

## The options. `option-NAME` says what one decides and `option-NAME-VALUE` what a value means, in `help` and `rules`.
## `label-NAME` is the title of its field on the page, and `label-NAME-VALUE` a choice in that field, which reads on from the title.

option-stacking = Whether a draw card may be answered with another.
option-stacking-off = A draw card cannot be passed on.
option-stacking-same = A draw card may be passed on with one of the same symbol.
option-stacking-any = As `same`, and a +4 on a +2, or a +2 of the colour in force on a +4.
option-stacking-twos = As `same`, but never with a wild.
option-stacking-up = A draw card may be passed on with any that draws as many or more.
label-stacking = Pass on a +2 or +4 with another
label-stacking-off = No
label-stacking-same = +2 on +2, and +4 on +4
label-stacking-any = Either on either
label-stacking-twos = Only +2 on +2
label-stacking-up = With one as big or bigger

option-draw = How many cards a draw takes.
option-draw-one = A draw takes one card.
option-draw-until-playable = A draw goes on until a card fits.
label-draw = When you draw
label-draw-one = Take one card
label-draw-until-playable = Go on until one fits

option-seven-zero = Whether 7 and 0 exchange hands.
option-seven-zero-off = 7 and 0 are plain numbers.
option-seven-zero-on = A 7 swaps two hands; a 0 passes every hand on.
option-seven-zero-seven = A 7 swaps two hands; a 0 is a plain number.
option-seven-zero-zero = A 0 passes every hand on; a 7 is a plain number.
label-seven-zero = 7 swaps hands, 0 passes them round
label-seven-zero-off = No
label-seven-zero-on = Yes
label-seven-zero-seven = Only the 7
label-seven-zero-zero = Only the 0

option-jump-in = Whether a card may be played out of turn.
option-jump-in-off = Cards are played in turn only.
option-jump-in-on = A card identical to the top card may be played out of turn.
label-jump-in = Jump in with the very same card
label-jump-in-off = No
label-jump-in-on = Yes

option-four = What becomes of a Wild Draw Four played while holding the colour in force.
option-four-challenge = A Wild Draw Four may be a bluff, and may be challenged.
option-four-strict = A Wild Draw Four is refused if it would be a bluff.
option-four-free = A Wild Draw Four may always be played, and never challenged.
label-four = A +4 while you hold the colour
label-four-challenge = May be challenged
label-four-strict = Is forbidden
label-four-free = Is always allowed

option-target = The score that ends the match; 0 is a single round.
label-target = Points to end the match (0 for one round)

option-rounds = The rounds after which the best score wins; 0 is no limit.
label-rounds = Most rounds in a match (0 for no limit)

option-hand-size = Cards dealt to each player.
label-hand-size = Cards dealt to each

option-multiples = Whether equal numbers may be played together.
option-multiples-off = A turn plays one card.
option-multiples-on = Cards of one number may be played in one turn: `red 5 and blue 5`.
label-multiples = Play cards of one number together
label-multiples-off = No
label-multiples-on = Yes

option-deflect = Whether a Skip or a Reverse answers a stack.
option-deflect-off = Only a draw card answers a stack.
option-deflect-on = With stacking, a Skip or Reverse that fits hands the total on.
label-deflect = A Skip or Reverse passes on a stack
label-deflect-off = No
label-deflect-on = Yes

option-teams = Whether alternate seats are partners.
option-teams-off = Everyone plays alone.
option-teams-on = Alternate seats are a team; needs 4, 6, 8 or 10 players and `scoring winner`.
label-teams = Play in two teams
label-teams-off = No
label-teams-on = Yes

option-scoring = How a round is scored.
option-scoring-winner = Who goes out scores the others' cards.
option-scoring-lowest = All add their own cards; the lowest total wins.
option-scoring-elimination = All add their own cards, and are out at the target.
label-scoring = Scoring
label-scoring-winner = The winner takes the points
label-scoring-lowest = The lowest total wins
label-scoring-elimination = Out at the target

option-drawn = What happens to a drawn card that fits.
option-drawn-may-play = A drawn card that fits may be played or kept.
option-drawn-must-play = A drawn card that fits must be played.
option-drawn-keep = A drawn card is always kept.
option-drawn-ask = As `may-play`, but any drawn card waits for `pass`, so no one can tell whether it fits.
label-drawn = A drawn card that fits
label-drawn-may-play = May be played; a misfit ends the turn
label-drawn-must-play = Must be played
label-drawn-keep = Must be kept
label-drawn-ask = May be played; a misfit stays secret

option-must-play = Whether a player who can play must.
option-must-play-off = A player may draw while able to play.
option-must-play-on = A player who can play may not draw.
label-must-play = You must play if you can
label-must-play-off = No
label-must-play-on = Yes

option-catch = Who may catch a player who did not call UNO.
option-catch-next = Only the player on turn may catch a missed UNO call.
option-catch-anyone = Anyone may catch a missed UNO call.
option-catch-off = UNO is called automatically.
label-catch = Who may catch a missed UNO
label-catch-next = The next player
label-catch-anyone = Anyone
label-catch-off = No one

option-uno-penalty = Cards drawn by a player who is caught.
label-uno-penalty = Cards for being caught

option-last-card = What a player may go out on.
option-last-card-any = Any card may be the last.
option-last-card-no-wild = A wild may not be the last card.
option-last-card-number = Only a number may be the last card.
label-last-card = You may go out on
label-last-card-any = Any card
label-last-card-no-wild = Any but a wild
label-last-card-number = Only a number

option-last-draw = Whether a last draw card is still drawn for.
option-last-draw-drawn = The next player draws for a last draw card.
option-last-draw-void = No one draws for a last card, and any stack lapses.
label-last-draw = The next player draws for a last +2 or +4
label-last-draw-drawn = Yes
label-last-draw-void = No

option-places = Whether a round goes on after someone is out.
option-places-off = The first player out ends the round.
option-places-on = Play goes on for second place and the rest, until one player is left.
label-places = Play on for second place
label-places-off = No
label-places-on = Yes

option-mercy = The cards at which a player is knocked out of the round; 0 is never.
label-mercy = Cards that knock you out (0 for never)

option-extra-wilds = Which wilds that exchange hands join the standard cards.
option-extra-wilds-none = No wild exchanges hands.
option-extra-wilds-swap = One Wild Swap Hands joins the deck.
option-extra-wilds-shuffle = One Wild Shuffle Hands joins the deck.
option-extra-wilds-both = One Wild Swap Hands and one Wild Shuffle Hands join the deck.
label-extra-wilds = Extra wilds
label-extra-wilds-none = None
label-extra-wilds-swap = Swap Hands
label-extra-wilds-shuffle = Shuffle Hands
label-extra-wilds-both = Both

option-first-card = What may open a round.
option-first-card-apply = The flipped card takes effect.
option-first-card-number = Cards are flipped until a number shows.
label-first-card = The first card
label-first-card-apply = Takes effect
label-first-card-number = Is always a number

option-wild-points = What a Wild or Wild Draw Four scores.
label-wild-points = Points for a wild

option-refill = How the discards become the new deck.
option-refill-shuffle = The discards are shuffled to refill the deck.
option-refill-in-order = The discards refill the deck, the latest on top.
label-refill = When the deck runs out, the discards are
label-refill-shuffle = Shuffled
label-refill-in-order = Kept in order

option-turn-limit = Turns after which a round ends blocked.
label-turn-limit = Most turns in a round

option-cards = Which cards are in the deck.
option-cards-standard = The 108 cards of the box.
option-cards-numbers = Number cards only, as `ranks` and `copies` say.
option-cards-no-mercy = The 168 cards of UNO Show 'Em No Mercy.
option-cards-flip = The 112 two-sided cards of UNO Flip.
label-cards = The cards
label-cards-standard = The usual 108
label-cards-numbers = Numbers only
label-cards-no-mercy = No Mercy
label-cards-flip = Flip

option-ranks = The highest number, under `cards numbers`.
label-ranks = With numbers only, the highest

option-copies = Copies of each card, under `cards numbers`.
label-copies = With numbers only, the copies of each
