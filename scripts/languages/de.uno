# One short round typed in German, with inflected colours, `ue` for `ü`, a missing umlaut and a short form.
language de
regeln official
spieler Anna, Lukas und Mia
hand Anna = rot 5, rot aussetzen, joker +4
hand Lukas = blau 5, grün 2
hand Mia = gelb 7, gelb retour
top = rot 3
deck stack grün 9, gruen 8, grun 7, grüne 6, gruene 4, grün 3, grün 1, gelb 1, gelbe 2, gelb drei, gelb 4
start
Anna: rote 5
! (no-match) Lukas: gruen 2
Lukas: b5
Mia: erwischen
Mia: ziehen
Anna: joker +4 rot uno
Lukas: anzweifeln
punkte
hand Lukas
Mia: ich ziehe
Anna: Rot Aussetzen
expect winner Anna
