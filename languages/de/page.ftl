### Model-written translation of ../en/page.ftl.

page-language = Sprache
page-your-name = Dein Name
page-join = Mitspielen
page-cancel = Abbrechen
page-close = Schließen
page-rules = Regeln
page-cards = { $count } { $count ->
    [one] Karte
   *[other] Karten
}
page-points-short = { $count } Pkt.
page-seconds-short = { $count } s
page-percent = { $number } %
page-quoted = „{ $text }“
page-sentence = { $clause }.

page-welcome = Lass uns UNO spielen
page-join-room = In Raum { $code } mitspielen
page-play-bots = Gegen Bots spielen
page-open-room = Raum für Freunde öffnen
page-enter-code = Oder gib einen Raumcode ein
page-watch = Nur zuschauen
page-another-game = Anderes Spiel
page-earlier-games = Frühere Spiele
page-carry-on = Weiter als { $name }
page-room-code = Raum { $code }
page-need-code = Gib den Raumcode ein oder wähle eine andere Art zu spielen.
page-need-name = Gib zuerst deinen Namen ein.
page-default-name = Gast
page-practice = Regeln: { $set }, Bots: { $level } · Ändern
page-practice-title = Gegen Bots
page-practice-bots = Bots
page-set-classic = Klassisch
page-set-official = Offiziell
page-set-simple = Einfach
page-set-party = Party
page-set-no-mercy = No Mercy
page-set-flip = Flip
page-level-easy = leicht
page-level-medium = mittel
page-level-hard = schwer
page-level-expert = Profi

page-connecting = Verbinde mit dem Spiel…
page-unreachable = Der Server ist nicht erreichbar. Läuft er noch?
page-room-gone = Der Raum ist geschlossen, oder dein Platz darin ist weg.
page-not-through = Das ist noch nicht angekommen…
page-offline-sent = Gerade gibt es keine Verbindung. Schau nachher, ob das angekommen ist.
page-offline-unsent = Gerade gibt es keine Verbindung. Versuch es wieder, wenn sie zurück ist.
page-stale = Jemand war schneller. Schau noch mal.
page-after-kicked = Hier kannst du ein eigenes Spiel beginnen.
page-after-replaced = Spiel hier weiter, um ihn zurückzuholen.
page-after-room-closed = Hier kannst du einen neuen öffnen.
page-after-gone = Frag die Spielleitung nach dem Link oder beginne hier ein Spiel.

page-show-room = Raum
page-show-chat = Chat
page-sound = Ton und Vibration
page-round = Runde { $round }
page-watching = du schaust zu
page-your-turn = Du bist dran!
page-their-turn = { $name } ist dran
page-bot-plays-for-you = Bot spielt für dich

page-now-host = Du leitest jetzt das Spiel.
page-queued = { $name } ist ab der nächsten Runde dabei. Unter „Raum“ kannst du sofort Karten geben.
page-rematch-asked = { $name } möchte neu anfangen. Unter „Raum“ kannst du zustimmen.

page-players = Am Tisch
page-note-you = du
page-note-host = Leitung
page-note-acting-host = Vertretung
page-note-away = weg
page-note-waiting = wartet
page-note-bot = Bot: { $level }
page-bot-kind = Art des Bots
page-add-bot = Bot hinzufügen
page-admit = Sofort Karten geben
page-let-bot-play = Bot spielen lassen
page-make-host = Leitung übergeben
page-remove-bot = Entfernen
page-send-out = Hinausschicken
page-host-keeps-seat = { $name } leitet das Spiel und behält den Platz
page-ask-lock = Raum sperren, damit { $name } nicht zurückkommen kann?
page-lock = Sperren
page-watching-locked = Du schaust zu. Die Spielleitung hat den Raum gesperrt.
page-watching-full = Du schaust zu. Der Raum ist voll.
page-take-seat = Platz nehmen

page-invite = Freunde einladen
page-qr = QR-Code des Links
page-scan = Scanne das oder gib den Code ein
page-link = Der Link zum Raum
page-copy = Kopieren
page-copied = Der Link ist kopiert.
page-room = Raum
page-clock = Zeit pro Zug
page-clock-off = Aus
page-clock-seconds = { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
}
page-clock-minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
page-pace = Tempo der Bots
page-pace-slow = Langsam
page-pace-normal = Normal
page-pace-fast = Schnell
page-hints = Tipps
page-hints-off = Aus
page-hints-on = An
page-newcomers = Neue Gäste
page-newcomers-welcome = Willkommen
page-newcomers-locked = Kein Zutritt
page-need-number = { $title }: Gib eine ganze Zahl von { $least } bis { $most } ein.
page-leave-room = Raum verlassen
page-ask-leave = Den Raum verlassen und deinen Platz aufgeben?
page-leave = Verlassen
page-start-over = Neu anfangen
page-ask-start-over = Diese Partie beenden und eine neue beginnen?
page-agree-start-over = Neuanfang zustimmen
page-others-must-agree = Die anderen müssen dem Neuanfang zustimmen.
page-start = Spiel starten
page-back-to-game = Zurück zum Spiel
page-waiting-to-start = Warten, bis { $name } startet…

page-game = Spiel
page-match = Partie
page-match-points = Bis { $count } { $count ->
    [one] Punkt
   *[other] Punkte
}
page-match-one-round = Eine Runde
page-house-rules = Hausregeln
page-more-rules = Mehr Hausregeln
page-more-rules-changed = Mehr Hausregeln ({ $count } geändert)
page-rules-dropped = Diese Regeln haben eine eigene Einstellung für { $titles }.
page-box-dropped = Deine Änderungen an den Karten sind verworfen.
page-how-to-play = So geht's
page-how-to-win = Werde vor den anderen alle Karten los. Bist du dran, tippe auf eine hochstehende Karte oder zieh eine.
page-how-to-call = Tippe vor deiner vorletzten Karte auf { $call }, sonst kann dich jemand erwischen.

page-own-cards = Eigene Karten
page-box-name = Name der Karte
page-box-name-hint = Ihr Name
page-box-colors = Ihre Farben
page-box-each-color = In jeder Farbe
page-box-effect-1 = Was sie macht
page-box-effect-2 = Zweite Wirkung
page-box-effect-3 = Dritte Wirkung
page-box-effect-4 = Vierte Wirkung
page-box-effect-number = { $effect }: N
page-box-and-then = Und dann…
page-box-put = Ins Spiel legen
page-box-how-to-change = Um eine eigene Karte zu ändern, leg sie unter demselben Namen noch einmal ins Spiel.
page-box-need-name = Gib der Karte einen Namen aus Buchstaben.
page-box-added = „{ $card }“ ist im Spiel.
page-box-card = Karte
page-box-then = { $first }, dann { $next }
page-box-no-effect = Keine Wirkung
page-box-copies = Anzahl
page-box-copies-each = Anzahl je Farbe
page-box-points = Punkte

page-call = UNO!
page-catch = Ertappt
page-draw = Ziehen
page-draw-count = { $count } ziehen
page-pass = Passen
page-challenge = Anzweifeln
page-hint = Tipp
page-take-back = Wieder selbst spielen

page-deck = Stapel { $count }
page-new-card = NEU
page-tag-place = Platz { $place }
page-tag-out = raus
page-tag-bot-plays = Bot spielt
page-tag-away = weg
page-tag-partner = dein Team
page-tag-bot = Bot
page-tag-no-call = kein UNO!
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [one] Karte
   *[other] Karten
}, { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
page-seat-backs = { $facts }. Das sind die Rückseiten:

page-table = Der Tisch
page-ring = Wer mitspielt
page-hand = Deine Karten
page-top-card = Oberste Karte
page-color-in-force = Farbe:
page-after-count = { $count ->
    [one] Karte
   *[other] Karten
}
page-after-stake = Strafkarten drohen
page-on-turn = ist dran
page-clockwise = Es geht im Uhrzeigersinn
page-anticlockwise = Es geht gegen den Uhrzeigersinn

page-bubble-uno = UNO!
page-bubble-caught = Erwischt!
page-bubble-skipped = Setzt aus
page-bubble-jumped-in = Wirft rein!
page-bubble-knocked-out = Raus!
page-bubble-timed-out = Zu langsam
page-bubble-swapped = Tausch!
page-bubble-bluff = Ein Bluff!
page-bubble-no-bluff = Kein Bluff

page-ask-more = Noch eine { $kind } dazulegen?
page-one-more = Ja, noch eine
page-no-more = Nein, das war's
page-ask-color = Welche Farbe?
page-ask-who-draws = Wer soll ziehen?
page-ask-swap = Mit wem tauschst du die Karten?
page-no-one = Niemand
page-too-late = Zu spät für diese Karte
page-cannot-draw = Du kannst jetzt nicht ziehen.
page-cannot-play = Die geht nicht.
page-wait-for-turn = Warte, bis du dran bist.
page-hint-equal = Etwa gleich gut: { $move }.
page-held-bluff = Ein Bluff! Das hatte { $name }:
page-held-no-bluff = Kein Bluff. Das hatte { $name }:

page-kind-skip = Aussetzen
page-kind-skip-all = Alle aussetzen
page-kind-reverse = Retour
page-kind-discard-all = Alle ablegen
page-kind-flip = Flip
page-kind-roulette = Roulette
page-kind-swap = Tausch
page-kind-shuffle = Mischen
page-spoken-draw = Zieh { $count }
page-spoken-draw-color = Zieh Farbe
page-sign-wild = J
page-caption-skip-all = ALLE PAUSE
page-caption-reverse = RETOUR
page-caption-discard-all = ALLE WEG
page-caption-flip = FLIP
page-caption-roulette = ROULETTE
page-caption-swap = TAUSCH
page-caption-shuffle = MISCHEN
page-caption-color = FARBE

page-scores = Punkte
page-no-one-wins-match = Niemand gewinnt die Partie
page-no-one-wins-round = Niemand gewinnt Runde { $round }
page-you-win-match = Du gewinnst die Partie!
page-you-win-round = Du gewinnst Runde { $round }!
page-team-wins-match = Dein Team gewinnt die Partie!
page-team-wins-round = Dein Team gewinnt Runde { $round }!
page-wins-match = { $name } gewinnt die Partie
page-wins-round = { $name } gewinnt Runde { $round }
page-last-at-table = Nur du sitzt noch am Tisch
page-ending-last-in = Alle anderen waren aus der Runde raus.
page-ending-blocked = Die Runde konnte nicht weitergehen.
page-ending-others-left = Die Partie ist vorbei, weil die anderen gegangen sind.
page-ending-abandoned = Die Partie endete, als jemand hinausgeschickt wurde.
page-goal-points = Es geht bis { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}{ $best ->
    [low] ; wenige Punkte sind am besten.
   *[high] .
}
page-goal-rounds = Es geht über { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}{ $best ->
    [low] ; wenige Punkte sind am besten.
   *[high] .
}
page-goal-both = Es geht bis { $points } { $points ->
    [one] Punkt
   *[other] Punkte
} oder über { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}{ $best ->
    [low] ; wenige Punkte sind am besten.
   *[high] .
}
page-column-player = Name
page-column-round = Runde
page-column-total = Gesamt
page-place = Platz { $place }
page-went-out = Fertig
page-knocked-out = Rausgeflogen
page-left = Gegangen
page-out-of-match = Ausgeschieden
page-waiting-for-seats = Noch ohne Karten: { $names }
page-waiting-to-deal = Warten, bis { $name } gibt…
page-next-round = Nächste Runde
page-go-to-room = Zum Raum
page-play-again = Nochmal spielen
page-other-rules = Andere Regeln
page-review = Rückblick

page-reviewing = Ich schaue mir deine Züge an…
page-chance-round = Deine Chance, die Runde zu gewinnen
page-chance-match = Deine Chance, die Partie zu gewinnen
page-review-top = Auf
page-review-hand = mit
page-retry = Noch mal versuchen

page-side = Verlauf und Chat
page-log = Verlauf
page-chat = Chat
page-chat-hint = Schreib etwas
page-chat-needs-seat = Nimm Platz, um zu chatten
page-command = Befehl
page-command-hint = Ein Befehl oder hilfe
page-say = Senden
page-run = Ausführen
page-question = { $question } { $answers }?
