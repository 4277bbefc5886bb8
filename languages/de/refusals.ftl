### Model-written translation of ../en/refusals.ftl.

error-with-fix = { $cause }; { $fix }
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
error-did-you-mean = meinst du `{ $near }`?

refusal-example-fix = schreib zum Beispiel `{ $command }`
refusal-round-over-fix = `weiter` beginnt die nächste
refusal-match-over-fix = `revanche` beginnt eine neue
refusal-out-of-match = { $player-who ->
    [you] du bist
   *[other] { $player } ist
} aus der Partie raus
refusal-out-of-round = { $player-who ->
    [you] du bist
   *[other] { $player } ist
} aus dieser Runde raus und in der nächsten wieder dabei
refusal-last-card = { $card } darf nicht die letzte Karte sein
refusal-nothing-to-follow = auf { $card } kann nichts folgen
refusal-nothing-to-follow-fix = `und` geht nur mit einer normalen, nicht gerade gezogenen Zahl, wenn du dran bist und noch so eine hast
refusal-may-not-challenge = anzweifeln darf nur, wer danach dran ist, also { $player-who ->
    [you] du
   *[other] { $player }
}
refusal-whose-turn = { $player-who ->
    [you] du bist
   *[other] { $player } ist
} dran
refusal-wait-fix = warte, bis du dran bist
refusal-wild-jump-in-fix = einen Joker darf man nie reinwerfen
refusal-late-jump-in-fix = für diese Karte ist es zum Reinwerfen zu spät
refusal-unlike-jump-in-fix = reinwerfen darf man nur genau die gleiche Karte wie oben
refusal-next-names-color = die Farbe für { $card } nennt, wer danach dran ist
refusal-no-color-fix = lass sie weg
refusal-no-color-to-name-fix = eine Karte spielst du so: `{ $command }`, bei einem Joker mit der Farbe dahinter
refusal-card-not-held = { $player-who ->
    [you] du hast
   *[other] { $player } hat
} { $card } nicht auf der Hand
refusal-no-match = { $card } passt nicht auf { $top }
refusal-answer-first = zuerst braucht { $top } eine Antwort
refusal-at-stake = { $count ->
    [one] es geht um eine Strafkarte
   *[other] es geht um { $count } Strafkarten
}
refusal-bluff = wer die geltende Farbe hat, darf { $wild } nicht spielen
refusal-nothing-to-pass = du kannst erst nach dem Ziehen passen
refusal-color-needed = { $cause }: { $colors }
refusal-aim-needed = { $card } braucht ein Ziel: { $players }
refusal-swap-needed = { $card } braucht jemanden zum Tauschen: { $players }
refusal-bad-target-fix = zur Wahl: { $players }
refusal-no-swap = mit { $card } wird hier nicht getauscht
refusal-no-swap-fix = lass den Namen weg
refusal-no-call-fix = ruf es mit deiner vorletzten Karte, wie in `rot 5 uno`
refusal-no-one-exposed-fix = niemand hat UNO vergessen
refusal-no-challenge = es gibt nichts anzuzweifeln
refusal-no-challenge-fix = das geht nur bei einem vergessenen UNO
refusal-no-challenge-wild-fix = das geht nur bei { $wild } oder einem vergessenen UNO
refusal-nothing-to-wait-for = gerade gibt es nichts zu erwischen oder reinzuwerfen
refusal-may-not-catch = erwischen darf hier nur, wer danach dran ist, also { $player-who ->
    [you] du
   *[other] { $player }
}
refusal-self-catch = du kannst dich nicht selbst erwischen, aber `uno` rufen
refusal-self-catch-fix = jemand anderes schreibt `{ $name }: erwischen`

refusal-options-fix = du kannst { $options }
refusal-option-play = { $cards } spielen
refusal-option-draw = ziehen
refusal-option-draw-penalty = die Strafe ziehen
refusal-option-draw-to-color = bis zur Farbe ziehen
refusal-option-pass = passen
refusal-option-challenge = anzweifeln

objection-not-started = es wurde noch nicht gegeben
objection-not-started-fix = versuch `neu`, oder `spieler` und `start`
objection-not-started-room-fix = die Spielleitung gibt mit `start`
objection-lacks-colon = nach dem Namen fehlt ein Doppelpunkt
objection-lacks-colon-fix = schreib `{ $name }: { $command }`
objection-not-seated = du hast noch keine Karten
objection-not-seated-advice = warte auf die nächste Runde
objection-not-in-a-room = `{ $command }` geht in einem Raum nicht
objection-not-in-a-room-fix = `hilfe befehle` zeigt, was geht
objection-other-form-fix = schreib `{ $command }`
objection-prompt-only = dieser Befehl geht nur in der Eingabezeile
objection-unknown-topic = zu `{ $topic }` gibt es keine Hilfe
objection-unknown-topic-fix = `hilfe befehle` zeigt die Befehle
objection-bots-seat = ein Bot spielt für { $player-who ->
    [you] dich
   *[other] { $player }
}, darum darf sonst niemand für diesen Platz sprechen
objection-anothers-hand = { $player-who ->
    [you] du darfst
   *[other] { $player } darf
} keine fremden Karten sehen
objection-anothers-hand-watcher = wer zuschaut, darf keine fremden Karten sehen
objection-hidden-hand = diese Ansicht verdeckt diese Karten
objection-hidden-hand-fix = `{ $name }: tipp` fragt für die Person, der sie gehören
objection-watcher = wer zuschaut, darf nur schauen
objection-watcher-fix = mit `mitspielen NAME` nimmst du Platz
objection-watcher-advice = nimm zuerst Platz
objection-host-only = das darf nur die Spielleitung, also { $player-who ->
    [you] du
   *[other] { $player }
}
objection-host-only-advice = bitte sie darum
objection-table-only = { $player-who ->
    [you] du darfst
   *[other] { $player } darf
} nur spielen und schauen
objection-table-only-watcher = wer zuschaut, darf nur spielen und schauen
objection-table-only-fix = diesen Befehl gibt, wer den Tisch leitet

objection-several-moves = das kann { $commands } heißen
objection-several-moves-fix = schreib, was du meinst
objection-no-such-card = so eine Karte kann gerade nicht gespielt werden
objection-cannot-jump-in = reinwerfen geht nur außer der Reihe, mit genau der gleichen Karte wie oben
objection-no-jumping-in = in diesen Regeln gibt es kein Reinwerfen
objection-who-jumps-in = schreib, wer reinwirft, wie in `Anna: reinwerfen`
objection-nothing-to-hint = gerade ist kein Zug zu machen, also gibt es keinen Tipp
objection-no-round-over = einen Rückblick gibt es erst, wenn die Runde vorbei ist
objection-whose-review = wessen Runde? schreib `rückblick NAME`
objection-not-dealt-in = { $player-who ->
    [you] du hattest
   *[other] { $player } hatte
} in Runde { $round } keine Karten
objection-two-callers = zwei könnten gerade UNO rufen
objection-two-callers-fix = schreib `{ $late }: uno` oder `{ $early }: uno`
objection-who-leaves = niemand ist dran
objection-who-leaves-fix = schreib, wer geht, wie in `Anna: verlassen`
objection-whose-hand = schreib, wessen Karten, wie in `hand Anna`
objection-already-started-room = die Karten sind gegeben, und der Aufbau bleibt bis zum Ende der Partie
objection-already-started-room-fix = `weiter` beginnt eine Runde und `revanche` eine neue Partie
objection-already-started = die Karten sind schon gegeben, und dieser Befehl gehört zum Aufbau
objection-already-started-fix = `abräumen` macht den Tisch dafür frei
objection-hands-hidden = die Karten werden erst nach der Runde gezeigt
objection-hands-hidden-fix = `hand` zeigt deine eigenen
objection-no-multiples = nach diesen Regeln wird pro Zug eine Karte gelegt
objection-no-multiples-fix = `setze multiples on` erlaubt mehr
objection-two-challenges = zwei Dinge lassen sich gerade anzweifeln
objection-two-challenges-fix = schreib `anzweifeln uno` oder `anzweifeln vier`
objection-nothing-drawn = es wurde gerade keine Karte gezogen
objection-nothing-drawn-fix = nenne die Karte, wie in `spielen rot 5`
objection-not-exposed = { $player-who ->
    [you] du hast
   *[other] { $player } hat
} kein UNO vergessen
objection-no-penalty = es gibt keine Strafkarten anzunehmen
objection-no-penalty-fix = mit `ziehen` nimmst du eine Karte
objection-nothing-to-undo = es gibt nichts zurückzunehmen
objection-too-few-to-undo = { $count ->
    [one] nur { $count } Befehl lässt sich zurücknehmen
   *[other] nur { $count } Befehle lassen sich zurücknehmen
}
objection-expectation-failed = erwartet war `{ $expected }`, aber das Spiel hat `{ $actual }`

objection-still-playing = { $player-who ->
    [you] dein Platz
   *[other] der Platz von { $player }
} ist noch im Spiel
objection-still-playing-fix = `rauswerfen` macht ihn frei, und `mensch` übernimmt den eines Bots
objection-has-left = { $player-who ->
    [you] du hast
   *[other] { $player } hat
} die Partie verlassen
objection-has-left-fix = mit `mitspielen { $name }` gibt es wieder Karten
objection-too-many-players = an einen Tisch passen höchstens { $most } Personen, nicht { $asked }
objection-duplicate-name = { $player-who ->
    [you] du sitzt
   *[other] { $player } sitzt
} schon am Tisch
objection-duplicate-name-fix = Namen müssen sich durch mehr als Groß- und Kleinschreibung unterscheiden
objection-look-alike = dieser Name sieht aus wie { $player-who ->
    [you] deiner
   *[other] der von { $player }
}
objection-look-alike-advice = wähle einen, den man nicht verwechselt
objection-invisible-name = ein Name braucht sichtbare Zeichen
objection-unknown-player = hier heißt niemand { $name }
objection-no-players-fix = `spieler` setzt Leute an den Tisch
objection-near-player-fix = meinst du { $name }?
objection-unknown-player-fix = am Tisch: { $players }
objection-unknown-level = `{ $word }` ist kein Regelsatz und keine Bot-Art
objection-unknown-level-fix = nach `neu` geht { $words }
objection-unknown-bot = den Bot `{ $word }` gibt es nicht
objection-unknown-bot-listed = { $cause }, und `--bot NAME=BEFEHL` fügt einen hinzu

objection-long-position = eine Zeile dieser Stellung wäre länger als { $most } Bytes
objection-long-position-fix = gib deinen eigenen Karten kürzere Namen
objection-word-taken = `{ $word }` bedeutet in Befehlen schon etwas, darum kann keine Karte so heißen
objection-word-taken-advice = wähle einen anderen Namen
objection-would-unseat = so { $player-who ->
    [you] verlierst du
   *[other] verliert { $player }
} den Platz, für den schon Karten, Punkte oder das Geben festgelegt sind
objection-would-unseat-fix = schreib zuerst `abräumen`
objection-would-rebuild-deck = das würde den Stapel neu aufbauen, der schon verändert oder benutzt wurde
objection-would-rebuild-deck-fix = gib diesen Befehl vorher ein, oder schreib `abräumen`
objection-no-position = der Stapel hat keine Position { $index }
objection-no-position-fix = nimm 0 bis { $last }
objection-empty-deck-fix = der Stapel ist leer
objection-fixed-box-advice = wähle zuerst andere Regeln
objection-effect-not-last-advice = setz sie ans Ende und nimm nur eine solche
objection-effect-reserved-fix = `hilfe effekte` zeigt die anderen
objection-unknown-kind-fix = `define` legt eine Karte an, die dasselbe macht
objection-not-in-box-fix = `kartensatz` zeigt die Kartenarten, und `copies` holt eine aus einem anderen dazu
objection-too-many-cards-advice = nimm zuerst ein paar heraus

seating-name-taken = so heißt hier schon jemand
seating-name-taken-advice = wähle einen anderen Namen
seating-playing-fix = wähle einen anderen Namen
seating-take-over-fix = `mensch` übernimmt den Platz eines Bots
seating-join-rematch-fix = `revanche` beginnt eine neue, bei der man mitspielen kann
seating-eliminated-fix = `revanche` holt alle zurück
seating-full-advice = die Spielleitung kann jemanden entfernen
seating-next-deal-advice = warte auf die nächste Runde
seating-next-match-advice = warte auf die nächste Partie

seating-no-players-fix = setz mit `spieler Anna Ben Mia` Leute an den Tisch, oder versuch `neu`
seating-one-player-fix = `mitspielen NAME` holt noch jemanden dazu
seating-classic-players-fix = schreib zuerst `regeln official`, das geht mit 2 bis 10
seating-many-players-fix = `rauswerfen NAME` macht einen Platz frei
seating-team-size-fix = hol mit `mitspielen NAME` noch jemanden dazu, oder schreib `setze teams off`
seating-team-exits-fix = schreib `setze teams off`, oder `setze places off` und `setze mercy 0`
seating-team-scoring-fix = schreib `setze scoring winner` oder `setze teams off`
seating-small-box-fix = `copies 5 = 2` legt Zahlenkarten dazu, und `setze hand-size N` gibt weniger aus
seating-small-deck-fix = `setze hand-size N` gibt weniger Karten aus, und `deck add` legt welche dazu
seating-position-fix = gib die Zeile neu ein oder nimm sie mit `rückgängig` zurück
seating-not-in-deck-fix = `deck add` legt noch eine dazu
seating-round-in-play-fix = wenn sie vorbei ist, gibt `weiter` neue Karten
seating-match-over-fix = `revanche` beginnt eine neue
seating-rule-fix = `regeln` zeigt die Optionen
seating-too-many-cards-fix = `deck remove` schafft Platz
seating-needs-colors = eine Karte im Kartensatz braucht Farben, aber keine Karte hat eine
seating-needs-colors-fix = `copies ART = N` legt farbige dazu oder nimmt diese Karte heraus
seating-needs-colors-advice = leg farbige Karten dazu oder nimm diese Karte heraus

seating-room-few-players-fix = warte auf Freunde oder hol mit `bot Ada leicht` einen Bot dazu
seating-room-few-players-advice = lade jemanden ein oder hol einen Bot dazu
seating-room-many-players-fix = du kannst jemanden `rauswerfen` oder andere `regeln` wählen
seating-room-many-players-advice = entferne jemanden oder wähle andere Regeln
seating-room-team-size-fix = hol mit `bot Ada leicht` einen Bot dazu, oder schreib `setze teams off`
seating-room-team-size-advice = hol einen Bot dazu oder spiel ohne Teams
seating-room-team-rules = Teams brauchen die übliche Wertung, ohne weitere Plätze und ohne Rausfliegen
seating-room-team-rules-fix = schreib `setze teams off`
seating-room-team-rules-advice = spiel ohne Teams
seating-room-few-cards-fix = `setze hand-size N` gibt weniger Karten aus
seating-room-few-cards-advice = gib weniger Karten aus oder leg mehr ins Spiel
