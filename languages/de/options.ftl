### Model-written translation of ../en/options.ftl.

set-official-title = Offiziell
set-official = Die Regeln aus der Schachtel, bis 500 Punkte.
set-classic-title = Klassisch
set-classic = Wie Offiziell, aber nur wer nach dir kommt, darf dich erwischen, und Joker zählen 20.
set-party-title = Party
set-party = Eine schnelle Runde mit Stapeln, Kartentausch und Reinwerfen.
set-no-mercy-title = No Mercy
set-no-mercy = Härtere Karten und hohe Strafen. Mit 25 Karten bist du raus.
set-flip-title = Flip
set-flip = Jede Karte hat eine helle Seite und eine härtere dunkle.
set-simple-title = Einfach
set-simple = Nur die Zahlen 1 bis 5, für die Kleinsten.

bot-easy = Spielt irgendeine Karte und vergisst manchmal UNO. Gut für Kinder.
bot-medium = Spielt vernünftig und blufft nie. Der übliche Gegner.
bot-hard = Merkt sich das Spiel, achtet auf die Punkte und blufft.
bot-expert = Der stärkste. Er denkt voraus, aber nur im Spiel zu zweit.

option-stacking = Ob man eine Ziehkarte mit einer anderen beantworten darf.
option-stacking-off = Eine Ziehkarte lässt sich nicht weitergeben.
option-stacking-same = Eine Ziehkarte lässt sich mit dem gleichen Symbol weitergeben.
option-stacking-any = Wie `same`, dazu +4 auf +2 oder eine +2 der geltenden Farbe auf +4.
option-stacking-twos = Wie `same`, aber nie mit einem Joker.
option-stacking-up = Eine Ziehkarte lässt sich mit jeder gleich hohen oder höheren weitergeben.
label-stacking = +2 oder +4 mit einer weiteren weitergeben
label-stacking-off = Nein
label-stacking-same = +2 auf +2 und +4 auf +4
label-stacking-any = Jede auf jede
label-stacking-twos = Nur +2 auf +2
label-stacking-up = Mit gleich hoher oder höherer

option-draw = Wie viele Karten man zieht.
option-draw-one = Man zieht eine Karte.
option-draw-until-playable = Man zieht, bis eine Karte passt.
label-draw = Wenn du ziehst
label-draw-one = Nimm eine Karte
label-draw-until-playable = Zieh, bis eine passt

option-seven-zero = Ob bei 7 und 0 Karten getauscht werden.
option-seven-zero-off = 7 und 0 sind normale Zahlen.
option-seven-zero-on = Bei 7 tauschen zwei ihre Karten; bei 0 geben alle sie weiter.
option-seven-zero-seven = Bei 7 tauschen zwei ihre Karten; 0 ist eine normale Zahl.
option-seven-zero-zero = Bei 0 geben alle ihre Karten weiter; 7 ist eine normale Zahl.
label-seven-zero = Bei 7 tauschen, bei 0 weitergeben
label-seven-zero-off = Nein
label-seven-zero-on = Ja
label-seven-zero-seven = Nur die 7
label-seven-zero-zero = Nur die 0

option-jump-in = Ob man außer der Reihe legen darf.
option-jump-in-off = Es legt nur, wer dran ist.
option-jump-in-on = Genau die gleiche Karte wie oben darf man außer der Reihe legen.
label-jump-in = Genau die gleiche Karte reinwerfen
label-jump-in-off = Nein
label-jump-in-on = Ja

option-four = Was gilt, wenn jemand einen Joker +4 legt und die geltende Farbe hat.
option-four-challenge = Ein Joker +4 darf ein Bluff sein und angezweifelt werden.
option-four-strict = Ein Joker +4 wird abgelehnt, wenn er ein Bluff wäre.
option-four-free = Ein Joker +4 ist immer erlaubt und wird nie angezweifelt.
label-four = Eine +4, obwohl du die Farbe hast
label-four-challenge = Darf angezweifelt werden
label-four-strict = Ist verboten
label-four-free = Ist immer erlaubt

option-target = Die Punktzahl, bei der die Partie endet; 0 heißt eine einzige Runde.
label-target = Punkte bis zum Ende (0 für eine Runde)

option-rounds = Nach wie vielen Runden der beste Punktestand gewinnt; 0 heißt unbegrenzt.
label-rounds = Höchstzahl an Runden (0 für unbegrenzt)

option-hand-size = Wie viele Karten alle am Anfang bekommen.
label-hand-size = Karten am Anfang

option-multiples = Ob man gleiche Zahlen zusammen legen darf.
option-multiples-off = Pro Zug wird eine Karte gelegt.
option-multiples-on = Karten mit gleicher Zahl gehen in einem Zug: `rot 5 und blau 5`.
label-multiples = Gleiche Zahlen zusammen legen
label-multiples-off = Nein
label-multiples-on = Ja

option-deflect = Ob Aussetzen oder Retour Strafkarten abwehrt.
option-deflect-off = Nur eine Ziehkarte wehrt Strafkarten ab.
option-deflect-on = Beim Stapeln gibt ein passendes Aussetzen oder Retour alle Strafkarten weiter.
label-deflect = Aussetzen oder Retour gibt Strafkarten weiter
label-deflect-off = Nein
label-deflect-on = Ja

option-teams = Ob jeder zweite Platz zum selben Team gehört.
option-teams-off = Alle spielen für sich.
option-teams-on = Jeder zweite Platz gehört zum selben Team; braucht 4, 6, 8 oder 10 Personen und `scoring winner`.
label-teams = In zwei Teams spielen
label-teams-off = Nein
label-teams-on = Ja

option-scoring = Wie eine Runde gewertet wird.
option-scoring-winner = Wer fertig wird, bekommt die Punkte für die Karten der anderen.
option-scoring-lowest = Alle zählen ihre eigenen Karten; die kleinste Summe gewinnt.
option-scoring-elimination = Alle zählen ihre eigenen Karten und scheiden bei der Zielpunktzahl aus.
label-scoring = Wertung
label-scoring-winner = Wer gewinnt, bekommt die Punkte
label-scoring-lowest = Die kleinste Summe gewinnt
label-scoring-elimination = Raus bei der Zielpunktzahl

option-drawn = Was mit einer gezogenen Karte geschieht, die passt.
option-drawn-may-play = Passt die gezogene Karte, darf man sie legen oder behalten.
option-drawn-must-play = Passt die gezogene Karte, muss man sie legen.
option-drawn-keep = Eine gezogene Karte behält man immer.
option-drawn-ask = Wie `may-play`, aber jede gezogene Karte wartet auf `passen`, damit niemand merkt, ob sie passt.
label-drawn = Eine gezogene Karte, die passt
label-drawn-may-play = Darfst du legen; sonst endet der Zug
label-drawn-must-play = Musst du legen
label-drawn-keep = Musst du behalten
label-drawn-ask = Darfst du legen; ob sie passt, bleibt geheim

option-must-play = Ob legen muss, wer kann.
option-must-play-off = Auch wer legen kann, darf ziehen.
option-must-play-on = Wer legen kann, darf nicht ziehen.
label-must-play = Wer legen kann, muss legen
label-must-play-off = Nein
label-must-play-on = Ja

option-catch = Wer jemanden ohne UNO-Ruf erwischen darf.
option-catch-next = Nur wer dran ist, darf jemanden ohne UNO-Ruf erwischen.
option-catch-anyone = Alle dürfen jemanden ohne UNO-Ruf erwischen.
option-catch-off = UNO wird automatisch gerufen.
label-catch = Wer ein vergessenes UNO melden darf
label-catch-next = Wer danach dran ist
label-catch-anyone = Alle
label-catch-off = Niemand

option-uno-penalty = Wie viele Karten zieht, wer erwischt wird.
label-uno-penalty = Strafkarten für ein vergessenes UNO

option-last-card = Womit man Schluss machen darf.
option-last-card-any = Jede Karte darf die letzte sein.
option-last-card-no-wild = Ein Joker darf nicht die letzte Karte sein.
option-last-card-number = Nur eine Zahl darf die letzte Karte sein.
label-last-card = Die letzte Karte darf sein
label-last-card-any = Jede Karte
label-last-card-no-wild = Jede außer einem Joker
label-last-card-number = Nur eine Zahl

option-last-draw = Ob eine Ziehkarte als letzte Karte noch wirkt.
option-last-draw-drawn = Wer danach dran ist, zieht auch für eine letzte Ziehkarte.
option-last-draw-void = Für eine letzte Karte zieht niemand, und gestapelte Strafkarten verfallen.
label-last-draw = Auch für eine letzte +2 oder +4 wird gezogen
label-last-draw-drawn = Ja
label-last-draw-void = Nein

option-places = Ob die Runde weitergeht, wenn jemand fertig ist.
option-places-off = Wer zuerst fertig ist, beendet die Runde.
option-places-on = Es geht um die weiteren Plätze, bis nur noch eine Person übrig ist.
label-places = Um den zweiten Platz weiterspielen
label-places-off = Nein
label-places-on = Ja

option-mercy = Bei wie vielen Karten man aus der Runde fliegt; 0 heißt nie.
label-mercy = Raus bei so vielen Karten (0 für nie)

option-extra-wilds = Welche Tausch-Joker zu den normalen Karten dazukommen.
option-extra-wilds-none = Kein Joker tauscht Karten.
option-extra-wilds-swap = Ein Joker Kartentausch kommt dazu.
option-extra-wilds-shuffle = Ein Joker Karten mischen kommt dazu.
option-extra-wilds-both = Ein Joker Kartentausch und ein Joker Karten mischen kommen dazu.
label-extra-wilds = Zusätzliche Joker
label-extra-wilds-none = Keine
label-extra-wilds-swap = Kartentausch
label-extra-wilds-shuffle = Karten mischen
label-extra-wilds-both = Beide

option-first-card = Was eine Runde eröffnen darf.
option-first-card-apply = Die aufgedeckte Karte wirkt.
option-first-card-number = Es wird aufgedeckt, bis eine Zahl kommt.
label-first-card = Die erste Karte
label-first-card-apply = Wirkt sofort
label-first-card-number = Ist immer eine Zahl

option-wild-points = Wie viel ein Joker oder Joker +4 zählt.
label-wild-points = Punkte für einen Joker

option-refill = Wie aus der Ablage der neue Stapel wird.
option-refill-shuffle = Die Ablage wird gemischt und wird zum neuen Stapel.
option-refill-in-order = Die Ablage wird zum neuen Stapel, die neueste Karte oben.
label-refill = Ist der Stapel leer, wird die Ablage
label-refill-shuffle = Gemischt
label-refill-in-order = Ungemischt genommen

option-turn-limit = Nach wie vielen Zügen eine Runde abgebrochen wird.
label-turn-limit = Höchstzahl an Zügen pro Runde

option-cards = Welche Karten im Stapel sind.
option-cards-standard = Die 108 Karten aus der Schachtel.
option-cards-numbers = Nur Zahlenkarten, wie `ranks` und `copies` es festlegen.
option-cards-no-mercy = Die 168 Karten von UNO Show 'Em No Mercy.
option-cards-flip = Die 112 zweiseitigen Karten von UNO Flip.
label-cards = Die Karten
label-cards-standard = Die üblichen 108
label-cards-numbers = Nur Zahlen
label-cards-no-mercy = No Mercy
label-cards-flip = Flip

option-ranks = Die höchste Zahl, bei `cards numbers`.
label-ranks = Bei „Nur Zahlen“: die höchste

option-copies = Wie oft es jede Karte gibt, bei `cards numbers`.
label-copies = Bei „Nur Zahlen“: Anzahl jeder Karte
