### Model-written translation of ../en/options.ftl.

set-official-title = Ufficiali
set-official = Le regole della scatola, fino a 500 punti.
set-classic-title = Classiche
set-classic = Come le Ufficiali, ma può beccarti solo chi viene dopo, e i jolly valgono 20.
set-party-title = Festa
set-party = Una manche veloce con accumuli, scambi di carte e interventi al volo.
set-no-mercy-title = No Mercy
set-no-mercy = Carte più cattive e grandi accumuli. A 25 carte sei fuori.
set-flip-title = Flip
set-flip = Ogni carta ha un lato chiaro e uno scuro, più cattivo.
set-simple-title = Semplici
set-simple = Solo i numeri da 1 a 5, per i più piccoli.

bot-easy = Gioca una carta a caso e a volte scorda UNO. Adatto ai bambini.
bot-medium = Gioca con buon senso e non bluffa mai. L'avversario solito.
bot-hard = Ricorda le giocate, bada ai punti e bluffa.
bot-expert = Il più forte. Prevede le mosse, ma solo uno contro uno.

option-stacking = Se a una carta Pesca si può rispondere con un'altra.
option-stacking-off = Una carta Pesca non si può passare.
option-stacking-same = Una carta Pesca si può passare con una dello stesso simbolo.
option-stacking-any = Come `same`, e anche un +4 su un +2, o un +2 del colore in gioco su un +4.
option-stacking-twos = Come `same`, ma mai con un jolly.
option-stacking-up = Una carta Pesca si può passare con una che fa pescare altrettanto o di più.
label-stacking = Rispondi a un +2 o +4 con un altro
label-stacking-off = No
label-stacking-same = +2 su +2, e +4 su +4
label-stacking-any = Con l'uno o con l'altro
label-stacking-twos = Solo +2 su +2
label-stacking-up = Con uno uguale o più alto

option-draw = Quante carte si pescano.
option-draw-one = Si pesca una carta.
option-draw-until-playable = Si pesca finché una carta non va bene.
label-draw = Quando peschi
label-draw-one = Prendi una carta
label-draw-until-playable = Continui fino a una buona

option-seven-zero = Se 7 e 0 fanno scambiare le carte.
option-seven-zero-off = 7 e 0 sono numeri normali.
option-seven-zero-on = Il 7 scambia due mani; lo 0 le fa girare tutte.
option-seven-zero-seven = Il 7 scambia due mani; lo 0 è un numero normale.
option-seven-zero-zero = Lo 0 fa girare tutte le mani; il 7 è un numero normale.
label-seven-zero = Il 7 scambia le mani, lo 0 le fa girare
label-seven-zero-off = No
label-seven-zero-on = Sì
label-seven-zero-seven = Solo il 7
label-seven-zero-zero = Solo lo 0

option-jump-in = Se si può giocare una carta fuori turno.
option-jump-in-off = Si gioca solo nel proprio turno.
option-jump-in-on = Una carta identica a quella in cima si può giocare fuori turno.
label-jump-in = Intervieni con una carta identica
label-jump-in-off = No
label-jump-in-on = Sì

option-four = Che succede a un Jolly Pesca Quattro giocato avendo il colore in gioco.
option-four-challenge = Un Jolly Pesca Quattro può essere un bluff, e si può sfidare.
option-four-strict = Un Jolly Pesca Quattro è rifiutato se è un bluff.
option-four-free = Un Jolly Pesca Quattro si può sempre giocare, e mai sfidare.
label-four = Un +4 quando hai il colore
label-four-challenge = Si può sfidare
label-four-strict = È vietato
label-four-free = È sempre permesso

option-target = Il punteggio che chiude la partita; 0 è una manche sola.
label-target = Punti per finire la partita (0: una manche)

option-rounds = Le manche dopo cui vince il punteggio migliore; 0 è senza limite.
label-rounds = Manche al massimo (0: senza limite)

option-hand-size = Le carte date a ogni giocatore.
label-hand-size = Carte a testa

option-multiples = Se i numeri uguali si possono giocare insieme.
option-multiples-off = Si gioca una carta per turno.
option-multiples-on = Le carte dello stesso numero si possono giocare insieme: `rosso 5 e blu 5`.
label-multiples = Gioca insieme i numeri uguali
label-multiples-off = No
label-multiples-on = Sì

option-deflect = Se Salta o Inverti rispondono a un accumulo.
option-deflect-off = A un accumulo risponde solo una carta Pesca.
option-deflect-on = Con gli accumuli, un Salta o un Inverti che va bene passa il totale.
label-deflect = Salta o Inverti passano l'accumulo
label-deflect-off = No
label-deflect-on = Sì

option-teams = Se i posti alterni fanno squadra.
option-teams-off = Ognuno gioca per sé.
option-teams-on = I posti alterni fanno squadra; servono 4, 6, 8 o 10 giocatori e `scoring winner`.
label-teams = Gioca a due squadre
label-teams-off = No
label-teams-on = Sì

option-scoring = Come si contano i punti di una manche.
option-scoring-winner = Chi chiude fa i punti delle carte degli altri.
option-scoring-lowest = Ognuno somma le sue carte; vince il totale più basso.
option-scoring-elimination = Ognuno somma le sue carte, ed esce quando arriva al limite.
label-scoring = Punteggio
label-scoring-winner = Chi vince prende i punti
label-scoring-lowest = Vince il totale più basso
label-scoring-elimination = Fuori chi arriva al limite

option-drawn = Che succede a una carta pescata che va bene.
option-drawn-may-play = Una carta pescata che va bene si può giocare o tenere.
option-drawn-must-play = Una carta pescata che va bene si deve giocare.
option-drawn-keep = Una carta pescata si tiene sempre.
option-drawn-ask = Come `may-play`, ma dopo ogni pescata serve `passa`, così nessuno sa se la carta va bene.
label-drawn = Una carta pescata che va bene
label-drawn-may-play = Si può giocare; se non va, passi
label-drawn-must-play = Si deve giocare
label-drawn-keep = Si deve tenere
label-drawn-ask = Si può giocare; se non va, non si sa

option-must-play = Se chi può giocare deve farlo.
option-must-play-off = Si può pescare anche potendo giocare.
option-must-play-on = Chi può giocare non può pescare.
label-must-play = Se puoi, devi giocare
label-must-play-off = No
label-must-play-on = Sì

option-catch = Chi può beccare un giocatore che non ha detto UNO.
option-catch-next = Solo chi è di turno può beccare un UNO non detto.
option-catch-anyone = Chiunque può beccare un UNO non detto.
option-catch-off = UNO viene detto in automatico.
label-catch = Chi può beccare un UNO non detto
label-catch-next = Chi viene dopo
label-catch-anyone = Chiunque
label-catch-off = Nessuno

option-uno-penalty = Le carte che pesca chi si fa beccare.
label-uno-penalty = Carte per chi si fa beccare

option-last-card = Con che carta si può chiudere.
option-last-card-any = Qualsiasi carta può essere l'ultima.
option-last-card-no-wild = Un jolly non può essere l'ultima carta.
option-last-card-number = Solo un numero può essere l'ultima carta.
label-last-card = Puoi chiudere con
label-last-card-any = Qualsiasi carta
label-last-card-no-wild = Tutto tranne un jolly
label-last-card-number = Solo un numero

option-last-draw = Se una carta Pesca fa pescare anche quando è l'ultima.
option-last-draw-drawn = Chi viene dopo pesca anche per l'ultima carta.
option-last-draw-void = Per l'ultima carta non pesca nessuno, e l'accumulo si annulla.
label-last-draw = Un ultimo +2 o +4 fa pescare
label-last-draw-drawn = Sì
label-last-draw-void = No

option-places = Se la manche continua dopo che qualcuno ha chiuso.
option-places-off = La manche finisce appena qualcuno chiude.
option-places-on = Si continua per il secondo posto e gli altri, finché resta un solo giocatore.
label-places = Continua per il secondo posto
label-places-off = No
label-places-on = Sì

option-mercy = Con quante carte si è fuori dalla manche; 0 è mai.
label-mercy = Carte con cui sei fuori (0: mai)

option-extra-wilds = Quali jolly che scambiano le mani si aggiungono alle carte normali.
option-extra-wilds-none = Nessun jolly scambia le mani.
option-extra-wilds-swap = Si aggiunge un Jolly Scambia Mani.
option-extra-wilds-shuffle = Si aggiunge un Jolly Mescola Mani.
option-extra-wilds-both = Si aggiungono un Jolly Scambia Mani e un Jolly Mescola Mani.
label-extra-wilds = Jolly in più
label-extra-wilds-none = Nessuno
label-extra-wilds-swap = Scambia Mani
label-extra-wilds-shuffle = Mescola Mani
label-extra-wilds-both = Tutti e due

option-first-card = Che cosa può aprire una manche.
option-first-card-apply = La carta scoperta ha effetto.
option-first-card-number = Si scoprono carte finché non esce un numero.
label-first-card = La prima carta
label-first-card-apply = Ha effetto
label-first-card-number = È sempre un numero

option-wild-points = Quanto vale un Jolly o un Jolly Pesca Quattro.
label-wild-points = Punti di un jolly

option-refill = Come gli scarti diventano il nuovo mazzo.
option-refill-shuffle = Gli scarti si mescolano per rifare il mazzo.
option-refill-in-order = Gli scarti rifanno il mazzo, con l'ultimo in cima.
label-refill = Finito il mazzo, gli scarti
label-refill-shuffle = Si mescolano
label-refill-in-order = Restano in ordine

option-turn-limit = I turni dopo cui una manche finisce bloccata.
label-turn-limit = Turni al massimo per manche

option-cards = Quali carte ci sono nel mazzo.
option-cards-standard = Le 108 carte della scatola.
option-cards-numbers = Solo i numeri, secondo `ranks` e `copies`.
option-cards-no-mercy = Le 168 carte di UNO Show 'Em No Mercy.
option-cards-flip = Le 112 carte a due facce di UNO Flip.
label-cards = Le carte
label-cards-standard = Le solite 108
label-cards-numbers = Solo numeri
label-cards-no-mercy = No Mercy
label-cards-flip = Flip

option-ranks = Il numero più alto, con `cards numbers`.
label-ranks = Con i soli numeri, il più alto

option-copies = Le copie di ogni carta, con `cards numbers`.
label-copies = Con i soli numeri, le copie di ognuno
