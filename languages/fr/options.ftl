### Model-written translation of ../en/options.ftl.

set-official-title = Officiel
set-official = Les règles de la boîte, en 500 points.
set-classic-title = Classique
set-classic = Comme Officiel, mais seul le joueur suivant peut t'attraper, et les Jokers valent 20.
set-party-title = Fête
set-party = Une manche rapide, avec cumuls, échanges de mains et interceptions.
set-no-mercy-title = No Mercy
set-no-mercy = Des cartes plus dures et de gros cumuls. À 25 cartes, tu es hors jeu.
set-flip-title = Flip
set-flip = Chaque carte a un côté clair et un côté sombre, plus dur.
set-simple-title = Simple
set-simple = Seulement les numéros 1 à 5, pour les plus petits.

bot-easy = Joue au hasard, et oublie parfois UNO. Bien pour un enfant.
bot-medium = Joue avec bon sens, sans bluffer. L'adversaire habituel.
bot-hard = Retient les coups, surveille le score, et bluffe.
bot-expert = Le plus fort. Il sait anticiper, mais seulement en duel.

option-stacking = Si l'on peut répondre à une carte + par une autre.
option-stacking-off = Une carte + ne peut pas être renvoyée.
option-stacking-same = Une carte + peut être renvoyée avec une carte de même symbole.
option-stacking-any = Comme `same`, avec aussi un +4 sur un +2, ou un +2 de la couleur demandée sur un +4.
option-stacking-twos = Comme `same`, mais jamais avec un Joker.
option-stacking-up = Une carte + peut être renvoyée avec une autre qui fait piocher autant ou plus.
label-stacking = Renvoyer un +2 ou un +4 avec un autre
label-stacking-off = Non
label-stacking-same = +2 sur +2, et +4 sur +4
label-stacking-any = Dans tous les sens
label-stacking-twos = Seulement +2 sur +2
label-stacking-up = Avec un égal ou plus fort

option-draw = Combien de cartes on pioche.
option-draw-one = On pioche une carte.
option-draw-until-playable = On pioche jusqu'à avoir une carte qui va.
label-draw = Quand tu pioches
label-draw-one = Prends une carte
label-draw-until-playable = Continue jusqu'à pouvoir jouer

option-seven-zero = Si le 7 et le 0 échangent les mains.
option-seven-zero-off = Le 7 et le 0 sont de simples numéros.
option-seven-zero-on = Un 7 échange deux mains ; un 0 les fait toutes tourner.
option-seven-zero-seven = Un 7 échange deux mains ; un 0 est un simple numéro.
option-seven-zero-zero = Un 0 fait tourner toutes les mains ; un 7 est un simple numéro.
label-seven-zero = Le 7 échange les mains, le 0 les fait tourner
label-seven-zero-off = Non
label-seven-zero-on = Oui
label-seven-zero-seven = Seulement le 7
label-seven-zero-zero = Seulement le 0

option-jump-in = Si l'on peut jouer une carte hors de son tour.
option-jump-in-off = On ne joue qu'à son tour.
option-jump-in-on = Une carte identique à celle du dessus peut se jouer hors de son tour.
label-jump-in = Intercepter avec une carte identique
label-jump-in-off = Non
label-jump-in-on = Oui

option-four = Ce que devient un Joker +4 joué alors qu'on a la couleur demandée.
option-four-challenge = Un Joker +4 peut être du bluff, et on peut le défier.
option-four-strict = Un Joker +4 est refusé si c'est du bluff.
option-four-free = Un Joker +4 est toujours permis, et jamais défié.
label-four = Un +4 quand tu as la couleur
label-four-challenge = Peut être défié
label-four-strict = Est interdit
label-four-free = Est toujours permis

option-target = Le score qui termine la partie ; 0 pour une seule manche.
label-target = Points pour finir la partie (0 : une manche)

option-rounds = Le nombre de manches après lequel le meilleur score gagne ; 0 pour sans limite.
label-rounds = Manches au maximum (0 : sans limite)

option-hand-size = Les cartes distribuées à chaque joueur.
label-hand-size = Cartes par joueur

option-multiples = Si des numéros égaux peuvent se jouer ensemble.
option-multiples-off = On joue une carte par tour.
option-multiples-on = Des cartes de même numéro peuvent se jouer en un tour : `rouge 5 et bleu 5`.
label-multiples = Jouer ensemble les cartes de même numéro
label-multiples-off = Non
label-multiples-on = Oui

option-deflect = Si une carte Saute ou Inversion répond à un cumul.
option-deflect-off = Seule une carte + répond à un cumul.
option-deflect-on = Avec le cumul, une carte Saute ou Inversion qui va renvoie le total.
label-deflect = Saute ou Inversion renvoie un cumul
label-deflect-off = Non
label-deflect-on = Oui

option-teams = Si l'on fait équipe, une place sur deux.
option-teams-off = Chacun joue pour soi.
option-teams-on = Une place sur deux fait équipe ; il faut 4, 6, 8 ou 10 joueurs et `scoring winner`.
label-teams = Jouer en deux équipes
label-teams-off = Non
label-teams-on = Oui

option-scoring = Comment on compte les points d'une manche.
option-scoring-winner = Qui finit marque les cartes des autres.
option-scoring-lowest = Chacun compte ses cartes ; le plus petit total gagne.
option-scoring-elimination = Chacun compte ses cartes, et sort au score limite.
label-scoring = Compte des points
label-scoring-winner = Qui gagne prend les points
label-scoring-lowest = Le plus petit total gagne
label-scoring-elimination = Hors jeu au score limite

option-drawn = Ce que devient une carte piochée qui va.
option-drawn-may-play = Une carte piochée qui va peut être jouée ou gardée.
option-drawn-must-play = Une carte piochée qui va doit être jouée.
option-drawn-keep = Une carte piochée est toujours gardée.
option-drawn-ask = Comme `may-play`, mais toute carte piochée attend `passer` : personne ne sait si elle va.
label-drawn = Une carte piochée qui va
label-drawn-may-play = Peut être jouée ; une autre finit le tour
label-drawn-must-play = Doit être jouée
label-drawn-keep = Doit être gardée
label-drawn-ask = Peut être jouée ; une autre reste secrète

option-must-play = Si l'on doit jouer quand on le peut.
option-must-play-off = On peut piocher même si l'on peut jouer.
option-must-play-on = Qui peut jouer ne peut pas piocher.
label-must-play = Tu dois jouer si tu le peux
label-must-play-off = Non
label-must-play-on = Oui

option-catch = Qui peut attraper un joueur qui n'a pas annoncé UNO.
option-catch-next = Seul le joueur dont c'est le tour peut attraper un UNO oublié.
option-catch-anyone = Tout le monde peut attraper un UNO oublié.
option-catch-off = UNO est annoncé automatiquement.
label-catch = Qui peut attraper un UNO oublié
label-catch-next = Le joueur suivant
label-catch-anyone = Tout le monde
label-catch-off = Personne

option-uno-penalty = Les cartes à piocher quand on se fait attraper.
label-uno-penalty = Cartes pour un UNO oublié

option-last-card = Avec quelle carte on peut finir.
option-last-card-any = On peut finir avec n'importe quelle carte.
option-last-card-no-wild = On ne peut pas finir avec un Joker.
option-last-card-number = On ne peut finir qu'avec un numéro.
label-last-card = Tu peux finir avec
label-last-card-any = Toute carte
label-last-card-no-wild = Tout sauf un Joker
label-last-card-number = Seulement un numéro

option-last-draw = Si une carte + jouée en dernier fait encore piocher.
option-last-draw-drawn = Le joueur suivant pioche pour une carte + jouée en dernier.
option-last-draw-void = Personne ne pioche pour une dernière carte, et tout cumul est annulé.
label-last-draw = Le suivant pioche pour un dernier +2 ou +4
label-last-draw-drawn = Oui
label-last-draw-void = Non

option-places = Si la manche continue quand quelqu'un a fini.
option-places-off = La manche s'arrête dès que quelqu'un finit.
option-places-on = On joue la deuxième place et les suivantes, jusqu'au dernier joueur.
label-places = Continuer pour la deuxième place
label-places-off = Non
label-places-on = Oui

option-mercy = Le nombre de cartes qui met hors jeu pour la manche ; 0 pour jamais.
label-mercy = Cartes qui mettent hors jeu (0 : jamais)

option-extra-wilds = Les Jokers qui changent les mains, ajoutés aux cartes normales.
option-extra-wilds-none = Aucun Joker ne change les mains.
option-extra-wilds-swap = On ajoute un Joker Échange de mains.
option-extra-wilds-shuffle = On ajoute un Joker Mélange des mains.
option-extra-wilds-both = On ajoute un Joker Échange de mains et un Joker Mélange des mains.
label-extra-wilds = Jokers en plus
label-extra-wilds-none = Aucun
label-extra-wilds-swap = Échange de mains
label-extra-wilds-shuffle = Mélange des mains
label-extra-wilds-both = Les deux

option-first-card = Ce qui peut ouvrir une manche.
option-first-card-apply = La carte retournée fait son effet.
option-first-card-number = On retourne des cartes jusqu'à avoir un numéro.
label-first-card = La première carte
label-first-card-apply = Fait son effet
label-first-card-number = Est toujours un numéro

option-wild-points = Ce que vaut un Joker ou un Joker +4.
label-wild-points = Points d'un Joker

option-refill = Comment le talon devient la nouvelle pioche.
option-refill-shuffle = Le talon est mélangé pour refaire la pioche.
option-refill-in-order = Le talon refait la pioche, la dernière carte dessus.
label-refill = Quand la pioche est vide, le talon est
label-refill-shuffle = Mélangé
label-refill-in-order = Gardé dans l'ordre

option-turn-limit = Le nombre de tours après lequel une manche est bloquée.
label-turn-limit = Tours au maximum par manche

option-cards = Les cartes du jeu.
option-cards-standard = Les 108 cartes de la boîte.
option-cards-numbers = Seulement des numéros, selon `ranks` et `copies`.
option-cards-no-mercy = Les 168 cartes de UNO Show 'Em No Mercy.
option-cards-flip = Les 112 cartes à deux faces de UNO Flip.
label-cards = Les cartes
label-cards-standard = Les 108 habituelles
label-cards-numbers = Numéros seuls
label-cards-no-mercy = No Mercy
label-cards-flip = Flip

option-ranks = Le plus grand numéro, avec `cards numbers`.
label-ranks = Avec les numéros seuls, le plus grand

option-copies = Les exemplaires de chaque carte, avec `cards numbers`.
label-copies = Avec les numéros seuls, les exemplaires de chacun
