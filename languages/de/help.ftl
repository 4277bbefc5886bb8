### Model-written translation of ../en/help.ftl.

help-aim =
    Werde vor den anderen alle deine Karten los.
    Leg die gleiche Farbe, das gleiche Symbol oder einen Joker, oder zieh.
help-standard-cards = Wer nach dir kommt, muss bei Aussetzen warten und bei +2 und +4 ziehen. Retour dreht die Richtung.
help-how-to-play =
    Ruf bei der vorletzten Karte UNO. Wer es vergisst, muss ziehen.
    Wer gewinnt, bekommt Punkte für die Karten der anderen.
      rot 5        diese Karte spielen
      joker blau   Joker, Blau wünschen
      rot 5 uno    spielen und UNO rufen
      ziehen       eine Karte nehmen
      erwischen    jemand vergisst UNO
      anzweifeln   die +4 ist ein Bluff
help-basics = Schreib eine Karte wie `rot 5` oder `ziehen`. Häng bei der vorletzten Karte `uno` an.
help-more-for-the-table =
    Mit `neu` spielst du gegen Bots, `neu leicht` ist einfacher.
    Mehr: `hilfe befehle`, `hilfe karten`, `hilfe bots`, `regeln`.
help-more-for-a-player = Mehr: `hilfe befehle`, `hilfe karten`, `hand`, `regeln`.

help-commands = Alle Befehle:
help-group-moves = Züge
help-group-looking = Ansehen
help-group-flow = Ablauf
help-group-setup = Aufbau
help-group-room = Raum
help-group-yours = Deins
help-group-scripts = Skripte

help-not-in-a-room = In einem Raum geht das nicht.
help-for-the-host = Das darf nur die Spielleitung.
help-for-the-table = Das darf nur, wer den Tisch leitet.
help-only-at-the-prompt = Das geht nur in der Eingabezeile.
help-examples = Zum Beispiel: { $examples }

help-bots = Die Stufen der Bots:
help-bots-with-example = Die Stufen der Bots, wie in `neu leicht`:
help-bots-for-experiments = Zum Ausprobieren gibt es auch `random`, `basic` und `simple`.
help-rule-set = Der Regelsatz { $set } ist für { $least } bis { $most } Personen.
help-option = { $option } (jetzt { $value })
help-option-to-set = setze { $option } WERT (jetzt { $value })
help-option-range = Möglich ist { $least } bis { $most }.
help-choices-sets = Für `regeln REGELSATZ` gibt es { $sets }.
help-choices-options = Für `setze OPTION WERT` gibt es diese, und `hilfe OPTION` erklärt jede:

card-help-writing = Eine Karte schreibst du als Farbe und Symbol, in beliebiger Reihenfolge:
card-help-examples =
    rot 5          rote 5, 5 rot, rote fünf
    blau aussetzen aussetzen blau, blauer aussetzer
    grün retour    gruen retour, grün richtungswechsel
    gelb +2        gelbe +2, gelb zieh zwei
    joker blau     blau joker, farbenwahl blau
    joker +4 rot   +4 rot, joker zieh vier rot
card-help-examples-no-mercy = rot 5, rot +4, blau alle aussetzen, grün alle ablegen, joker +10 rot, +6 blau, roulette
card-help-examples-flip = rot 5, gelb +1, grün flip, +2 blau, türkis 5, pink +5, lila alle aussetzen, joker zieh farbe orange

card-help-standard-box = Die Karten des normalen Spiels:
card-help-no-mercy-box = Die Karten von No Mercy:
card-help-changed-box = Die Karten dieses Kartensatzes:
card-help-light-side = Die helle Seite von Flip:
card-help-dark-side = Die dunkle Seite von Flip:
card-help-backs = Du siehst die Rückseiten bei den anderen und auf dem Stapel, aber nie deine eigenen.
card-help-mercy = Wer beim Ziehen auf { $count } { $count ->
    [one] Karte
   *[other] Karten
} kommt, fliegt aus der Runde.

card-help-fits = Sie passt auf die gleiche Farbe oder das gleiche Symbol.
card-help-wild-fits = Sie passt auf jede Karte.
card-help-name-color = Du wünschst dir eine Farbe.
card-help-challenge = Man kann sie anzweifeln.
card-help-rebound = Die Richtung wechselt; wer folgt, zieht { $count } (zu zweit: du).
card-help-nothing = Sonst macht sie nichts.
card-help-reverse = Die Richtung wechselt.
card-help-others-draw = Alle anderen ziehen { $count }.
card-help-target-draws = Du bestimmst, wer { $count } zieht.
card-help-you-draw = Du ziehst { $count }.
card-help-swap = Du tauschst mit jemandem die Karten.
card-help-rotate = Alle geben ihre Karten weiter.
card-help-shuffle = Alle Handkarten werden gemischt.
card-help-discard-color = Du legst alle Karten dieser Farbe mit ab.
card-help-next-draws = Wer nach dir kommt, zieht { $count }.
card-help-next-draws-until-color = Wer folgt, zieht bis zu deiner Farbe.
card-help-skip = Wer nach dir kommt, setzt aus.
card-help-skip-several = Die nächsten { $count } setzen aus.
card-help-again = Du bist noch einmal dran.
card-help-roulette = Wer nach dir kommt, nennt eine Farbe und zieht, bis sie kommt.
card-help-flip = Alle Karten werden umgedreht.

card-help-define = `define` gibt einer Karte bis zu { $most } Wirkungen, mit `then` dazwischen. Sie gelten in dieser Reihenfolge.
card-help-define-last = Als letzte darf eine Karte auch eine von diesen haben:

card-help-box-size = Der Kartensatz hat { $size } { $size ->
    [one] Karte
   *[other] Karten
}.
card-help-kind = Art
card-help-copies = Anzahl
card-help-points = Punkte
card-help-effects = Wirkung
card-help-changed = { $kind }: { $copies ->
    [0] keine Karten
    [one] { $copies } Karte je Farbe
   *[other] { $copies } Karten je Farbe
}, { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}.
card-help-changed-wild = { $kind }: { $copies ->
    [0] keine Karten
    [one] { $copies } Karte
   *[other] { $copies } Karten
}, { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}.

verb-play = Spiel eine Karte; das Wort `spielen` kannst du weglassen. Ein Joker braucht eine Farbe. Häng `uno` an, wenn nur eine Karte übrig bleibt. Ohne Karte spielst du die gerade gezogene. Mit `multiples` verbindet `und` Karten mit gleicher Zahl.
verb-draw = Zieh eine Karte oder nimm deine Strafkarten.
verb-pass = Behalte die gezogene Karte und beende den Zug.
verb-color = Nenne die Farbe für einen aufgedeckten Joker oder für ein Roulette.
verb-uno = Ruf UNO kurz vor deiner vorletzten Karte, oder danach, bevor dich jemand erwischt.
verb-challenge = Melde ein vergessenes UNO oder zweifle einen Joker +4 an. War es ein Bluff, zieht, wer ihn gelegt hat; sonst ziehst du die Karten und zwei dazu.
verb-catch = Erwisch jemanden ohne UNO-Ruf: dasselbe wie `anzweifeln uno`.
verb-accept = Nimm deine Strafkarten.
verb-wait = Verzichte aufs Erwischen oder Reinwerfen, damit die Bots weiterspielen.
verb-leave = Gib deinen Platz auf; die anderen spielen weiter.

verb-hand = Zeigt die Karten einer Hand.
verb-hands = Zeigt nach der Runde die Karten aller und ihre Punkte.
verb-state = Zeigt den Tisch.
verb-legal = Zeigt die möglichen Züge.
verb-hint = Schlägt die besten Züge vor, nach dem, was du sehen kannst.
verb-review = Bewertet die letzte beendete Runde: deine Chancen, die teuersten Züge und das Glück.
verb-score = Zeigt den Punktestand.
verb-rules = Zeigt die geltenden Regeln.
verb-box = Zeigt jede Kartenart mit Anzahl, Punkten und Wirkung.
verb-log = Zeigt die Ereignisse dieser Runde oder die letzten N der Partie.
verb-card = Zeigt Aktionscode und Wert einer Karte.
verb-compare = Vergleicht zwei Karten nach Symbol, nach Farbe und nach beidem.
verb-help = Erklärt das Spiel, einen Befehl, eine Option, eine Karte, `cards` oder `bots`.

verb-who = Zeigt, wer da ist und wie der Raum eingestellt ist.
verb-join-room = Hör auf zuzuschauen und nimm Platz.
verb-say = Schreib allen im Raum.
verb-options-room = Zeigt die Hausregeln, die die Spielleitung einstellen kann.
verb-rename-room = Nimm einen anderen Namen.
verb-admit = Lass jemanden, der wartet, sofort mitspielen.
verb-host = Gib die Spielleitung an jemand anderen ab.
verb-lock = Lass niemanden mehr Platz nehmen.
verb-unlock = Lass wieder Leute Platz nehmen.
verb-clock = Wähle, wie lange ein Zug dauern darf, ab dem nächsten Zug.
verb-pace-room = Wähle, wie lange die Bots vor jedem Zug warten.
verb-hints = Wähle, ob man um einen `tipp` bitten darf.
verb-json-room = Ab jetzt kommen die Antworten als JSON.
verb-quit-room = Trenne die Verbindung und behalte deinen Platz.

verb-new = Beginnt eine Partie gegen Bots: zu dritt und `mittel`, wenn du nichts angibst.
verb-resume = Setzt das letzte Spiel aus der Eingabezeile fort.
verb-rematch-room = Beginnt eine neue Partie; das macht die Spielleitung. Mitten in einer Runde müssen es die anderen auch schreiben.
verb-rematch = Beginnt eine neue Partie mit denselben Leuten und Regeln.
verb-next = Gibt die Karten für die nächste Runde.
verb-timeout = Spielt für jemanden, der nichts tut, wie die Uhr im Raum: ziehen und passen oder eine Farbe nennen.
verb-abandon = Beendet die Partie, ohne dass jemand gewinnt.
verb-auto = Lässt Bots die Partie für alle zu Ende spielen.
verb-undo = Nimmt den letzten Befehl zurück, der das Spiel verändert hat, samt den Antworten der Bots.
verb-retry-room = Spielst du allein gegen Bots, geht es zurück zum N-ten Zug, den dein `rückblick` markiert hat.
verb-retry = Geh zum N-ten Zug, den der letzte `rückblick` markiert hat, und versuch einen anderen.
verb-forward = Geh N Züge vor, in einem mit `uno replay` geöffneten Spiel.
verb-back = Geh N Züge zurück, in einem mit `uno replay` geöffneten Spiel.
verb-goto = Geh zu einem Zug, in einem mit `uno replay` geöffneten Spiel.
verb-save = Schreibt das Spiel in eine Datei. Enthält sie ein anderes Spiel, bleibt sie unverändert, außer du hängst `ersetzen` an.
verb-load = Ersetzt das Spiel durch ein gespeichertes.
verb-quit = Beendet das Programm.

verb-rules-choose = Wähle classic, official, simple, party, no-mercy oder flip.
verb-set = Ändert eine Option; `regeln` zeigt alle.
verb-define = Legt eine eigene Karte in den Kartensatz: einen Joker oder eine Karte je Farbe. `hilfe effekte` zeigt, was sie können darf.
verb-copies = Wähle, wie oft es eine Kartenart gibt, außer bei Jokern je Farbe. Sie darf aus einem anderen Kartensatz sein.
verb-points = Wähle, wie viele Punkte eine Kartenart zählt.
verb-seed = Wähle den Startwert fürs Mischen.
verb-players = Setzt diese Menschen an den Tisch, in dieser Reihenfolge.
verb-bot = Gibt einen Platz an einen Bot; `hilfe bots` zeigt alle. In einem Raum schafft ein neuer Name einen neuen Platz.
verb-human = Gibt einen Platz an einen Menschen.
verb-join = Setzt noch jemanden an den Tisch, auch mitten in der Runde, oder holt jemanden zurück. Mit `replacing` übernimmt man einen verlassenen Platz, aber nicht dessen Punkte.
verb-rename = Gibt jemandem einen anderen Namen.
verb-kick = Nimmt jemanden aus der Partie.
verb-dealer = Wähle, wer zuerst gibt, oder lass die Karten entscheiden.
verb-start = Gibt allen am Tisch Karten.
verb-reset = Räumt den Tisch ab.

verb-name = Wähle den Namen, unter dem du bei `neu` spielst.
verb-pace = Wähle die Pause vor jedem Zug eines Bots. Eine Taste überspringt sie.
verb-sort = Wähle, wie deine Karten sortiert werden.
verb-language = Wähle die Sprache, in der du liest und schreibst, oder lass dir alle zeigen.
verb-stats = Zeigt deine Bilanz gegen jede Bot-Stufe.
verb-remember = Merkt sich Regeln, Plätze und deine Vorlieben für jeden späteren Start oder schreibt sie in eine Datei.

verb-golden = Schreibt das bisherige Spiel als Referenztest für `uno test`. Mit `position` beginnt der Test an dieser Stelle.
verb-position = Zeigt die Zeilen, die diese Stellung aufbauen, mit allen Karten.
verb-hand-arrange = Legt vor `start` eine Hand fest.
verb-score-arrange = Legt vor `start` einen Punktestand fest.
verb-top = Legt vor `start` die erste Karte fest.
verb-turn = Legt fest, wer dran ist, damit `start` mitten in einer Runde beginnt. Der Rest einer Stellung wird genauso festgelegt, wie `position` zeigt.
verb-deck = Zeigt oder ändert den Ziehstapel. Position 0 ist oben.
verb-bots = Hält die Bots an, damit du ihre Züge eingeben kannst, oder lässt sie weiterspielen.
verb-view = Wähle, wessen verdeckte Karten die Antworten zeigen.
verb-expect-legal = Schlägt fehl, wenn nicht genau diese Züge für die sprechende Person möglich sind.
verb-expect = Schlägt fehl, wenn die Aussage nicht stimmt. `! (CODE) BEFEHL` schlägt fehl, wenn er nicht mit diesem Code abgelehnt wird.
verb-version = Steht am Anfang eines Spielstands.

verb-join-lobby = Nimm im Raum von Freunden Platz.
verb-open = Öffne einen Raum, den du leitest.
verb-watch = Schau zu, ohne mitzuspielen.
verb-back-lobby = Nimm deinen Platz wieder ein.
verb-options-lobby = Zeigt die Regeln, die ein Raum haben kann.
verb-json-lobby = Ab jetzt kommen die Antworten als JSON.
verb-help-lobby = Zeigt diese Liste.
verb-quit-lobby = Trennt die Verbindung.
