### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = das lässt sich nicht lesen
syntax-unknown-command = den Befehl `{ $word }` gibt es nicht
syntax-unknown-command-fix = `hilfe` zeigt die Befehle
syntax-unknown-command-room-fix = mit `sag TEXT` chattest du, und `hilfe` erklärt das Spiel
syntax-unknown-command-lobby-fix = schreib zuerst `mitspielen CODE NAME`, oder `open NAME` für einen eigenen Raum
syntax-unknown-option-fix = `regeln` zeigt die Optionen
syntax-out-of-range = `{ $found }` ist zu groß oder zu klein
syntax-out-of-range-fix = nimm { $low } bis { $high }

syntax-unknown-kind = `{ $text }` ist keine Kartenart
syntax-unknown-kind-fix = schreib sie ohne Farbe, wie `7`, `aussetzen` oder `joker +4`, oder leg sie erst mit `define` an
syntax-not-in-box = { $edition ->
    [standard] `{ $card }` gibt es im normalen Kartensatz nicht
    [no-mercy] `{ $card }` gibt es in No Mercy nicht
    [flip] `{ $card }` gibt es in Flip nicht
   *[changed] `{ $card }` gibt es in diesem Kartensatz nicht
}
syntax-not-in-box-fix = `hilfe karten` zeigt, was es gibt
syntax-not-in-box-wilds-fix = als Joker gibt es { $cards }
syntax-not-in-box-pairs-fix = es gibt { $cards }
syntax-wrong-side = { $side ->
    [dark] gerade gilt die dunkle Seite
   *[light] gerade gilt die helle Seite
}
syntax-wrong-side-face-fix = { $side ->
    [dark] schreib die dunkle Seite der Karte oder beide, wie `rot 5/türkis 5`
   *[light] schreib die helle Seite der Karte oder beide, wie `rot 5/türkis 5`
}
syntax-wrong-side-color-fix = wähle { $colors }
syntax-second-face = hier steht nur eine Seite der Karte
syntax-second-face-fix = lass die andere weg
syntax-color-on-back = für eine Rückseite wird keine Farbe gewünscht
syntax-color-on-back-fix = lass die Farbe weg
syntax-color-on-wild = ein Joker hat hier keine Farbe
syntax-color-on-wild-fix = lass die Farbe weg oder setz ein Komma zwischen zwei Karten
syntax-missing-comma = zwischen zwei Karten fehlt ein Komma
syntax-missing-comma-fix = schreib sie so: `rot 5, blau 2`
syntax-card-after-draw = nach `ziehen` kommt nichts mehr, es nimmt auch Strafkarten
syntax-card-after-draw-fix = `{ $command }` spielt diese Karte

syntax-blank-name = ein Name darf nicht leer sein
syntax-control-in-name = ein Name darf keine Steuerzeichen enthalten
syntax-long-name = ein Name darf höchstens { $most } Zeichen haben
syntax-long-chat = eine Chatzeile darf höchstens { $most } Zeichen haben
syntax-unclosed-quote = dieses Anführungszeichen wird nicht geschlossen
syntax-unclosed-quote-fix = setz `"` hinter den Namen
syntax-bad-escape = in Anführungszeichen gehen nur die Escapes `\"` und `\\`
syntax-second-speaker = ein Befehl gilt nur für eine Person
syntax-second-speaker-fix = lass den zweiten Namen weg
syntax-speaker-in-room = in einem Raum sprichst du nur für dich
syntax-speaker-in-room-fix = lass den Namen weg

syntax-bad-json = fehlerhaftes JSON: { $cause }
syntax-bad-envelope = in diesem JSON fehlt `as` oder `command`
syntax-envelope-fix = ein Host sendet { $example }

syntax-control = hier steht ein Steuerzeichen (U+{ $code }), wie in Farbcodes und Binärdateien
syntax-control-fix = entferne es
syntax-long-line = diese Zeile ist länger als { $most } Bytes
syntax-not-utf8 = das Byte 0x{ $byte } ist kein UTF-8: vielleicht Windows-1252 oder eine andere Kodierung
syntax-nul = diese Zeile enthält ein NUL, wie bei UTF-32 oder bei UTF-16 ohne Byte-Order-Mark
syntax-not-utf16 = diese Zeile ist kein gültiges UTF-16
syntax-encoding-fix = speichere die Datei als UTF-8

syntax-expected-command = hierher gehört ein Befehl
syntax-expected-move = hierher gehört ein Zug
syntax-expected-end = hierher gehört das Ende des Befehls
syntax-expected-card = hierher gehört eine Karte wie `rot 5`
syntax-expected-second-card = hierher gehören ein Komma und eine zweite Karte
syntax-expected-kind = hierher gehört eine Kartenart wie `aussetzen`
syntax-expected-new-kind = hierher gehört ein Name für die Karte
syntax-expected-effect = hierher gehört eine Wirkung wie `others draw 2`
syntax-expected-number = hierher gehört eine ganze Zahl
syntax-expected-name = hierher gehört der Name einer Person
syntax-expected-file-name = hierher gehört ein Dateiname
syntax-expected-bot-kind = hierher gehört eine Bot-Art
syntax-expected-option = hierher gehört eine Option
syntax-expected-equals = hierher gehört `=`
syntax-expected-topic = hierher gehört ein Thema
syntax-expected-room-code = hierher gehört der Code des Raums
syntax-expected-token = hierher gehört dein Schlüssel
syntax-expected-chat = hierher gehört deine Nachricht
syntax-expected-choice = hierher gehört { $choices }
syntax-found-instead = { $expected }, nicht `{ $found }`
syntax-expected-effect-fix = `hilfe effekte` zeigt die Wirkungen
syntax-usage-fix = schreib `{ $usage }`
