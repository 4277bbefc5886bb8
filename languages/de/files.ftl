### Model-written translation of ../en/files.ftl.

file-cannot-read = { $path } lässt sich nicht lesen: { $cause }
file-cannot-write = { $path } lässt sich nicht schreiben: { $cause }
file-cause = { $missing ->
    [yes] diese Datei oder diesen Ordner gibt es nicht
   *[no] { $cause }
}
file-too-large = ein Spielstand darf höchstens { $most } MiB groß sein
file-not-regular = das ist keine normale Datei
file-read-only = die Datei ist schreibgeschützt
file-link-loop = die symbolischen Links führen im Kreis

file-save-in-load = eine geladene Datei darf keine Datei schreiben; entferne darin `speichern`
file-not-a-save = { $path } ist kein Spielstand und bleibt unverändert; wähle einen anderen Namen
file-nothing-to-save = es gibt noch nichts zu speichern, und { $path } enthält ein Spiel; meinst du `laden`?
file-of-another-game = { $path } ist kein früherer Stand dieses Spiels und bleibt unverändert; wähle einen anderen Namen oder schreib `speichern { $path } ersetzen`

file-too-deep = `laden` lässt sich höchstens { $most }-fach verschachteln
file-too-deep-fix = lädt sich eine Datei selbst?
file-no-game = { $path } enthält kein Spiel
file-load-stopped = das Laden wurde abgebrochen, und das Spiel ist wie vorher

negation-allowed = dieser Befehl ist erlaubt, aber laut `!` muss er abgelehnt werden
negation-wrong-code = dieser Befehl wird mit `{ $code }` abgelehnt, nicht mit `{ $wanted }`: { $error }
negation-not-understood = Ein bloßes `!` braucht eine verständliche Zeile; wenn diese so gemeint ist, schreib `! ({ $code })`.
negation-unknown-code = den Fehlercode `{ $code }` gibt es nicht
negation-unknown-code-fix = `!` allein zeigt den Code einer Ablehnung
