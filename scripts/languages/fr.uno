# One short round typed in French, with varied spellings.
language fr
règles official
joueurs Camille, Louis et Zoé
main Camille = rouge 5, rouge saute, joker +4
main Louis = bleu 5, 2 vert
main Zoé = jaune 7, inversion jaune
top = rouge 3
deck stack vert 9, vert 8, vert 7, vert 6, vert 4, vert 3, vert 1, jaune 1, jaune 2, jaune 3, jaune 4
commencer
Camille: rouge 5
! (no-match) Louis: v2
Louis: je joue le cinq bleu
Zoé: attraper
Zoé: piocher
Camille: joker +4 rouge uno
Louis: defier
score
main Louis
Zoé: je pioche
Camille: saute rouge
expect winner Camille
