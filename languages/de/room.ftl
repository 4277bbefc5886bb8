### Model-written translation of ../en/room.ftl.

lobby-unknown-room = kein Raum hat den Code { $code }
lobby-unknown-room-advice = frag bei der Spielleitung nach
lobby-bad-token = zu diesem Schlüssel gehört kein Platz: Er ist vertippt, der Platz aufgegeben oder der Raum geschlossen
lobby-too-many-guesses = zu viele falsche Codes von dieser Adresse; warte eine Minute
lobby-server-full = dieser Server ist mit { $count } { $count ->
    [one] Raum
   *[other] Räumen
} voll
lobby-server-full-fix = `mitspielen` geht noch
lobby-server-full-advice = spiel in einem Raum mit oder versuch es später
lobby-too-many-rooms = diese Adresse hat zu viele Räume geöffnet
lobby-too-many-rooms-fix = ein Raum schließt, wenn ihn alle `verlassen`
lobby-too-many-rooms-advice = geh in einen zurück oder verlass ihn, damit er schließt
lobby-no-random-numbers = der Server hat keine Zufallszahlen: { $error }
lobby-cannot-save = der Server kann keinen neuen Raum speichern ({ $error })

room-welcome =
    Du bist { $player }, in Raum { $code }. Freunde schreiben `mitspielen { $code } NAME`.
    Reißt die Verbindung ab, verbinde dich neu und schreib `zurück { $token }`.
room-welcome-watcher = Du schaust in Raum { $code } zu. Mit `mitspielen NAME` nimmst du Platz.
room-locked = die Spielleitung hat den Raum gesperrt
room-locked-advice = bitte sie, ihn zu öffnen, oder schau einfach zu
room-full = der Raum ist mit { $count } Personen voll
room-full-advice = bitte die Spielleitung, jemanden zu entfernen, oder schau einfach zu
room-can-watch = mit `watch { $code }` kannst du zuschauen
room-too-many-watchers = in einem Raum können höchstens { $count } zuschauen
room-too-many-watchers-advice = versuch es später
room-joined-already = du bist schon dabei
room-joined-already-fix = `umbenennen NAME` ändert deinen Namen
room-called-you = in einem Raum kann niemand You heißen
room-called-you-advice = gib deinen Namen an
room-cannot-read = der Server kann das Protokoll dieses Raums nicht lesen

room-refused = Abgelehnt: { $error }
room-question = { $label } { $answers }?
room-not-utf8 = diese Zeile ist kein UTF-8-Text
room-several-lines = sende pro Nachricht eine Zeile
room-bad-json = fehlerhaftes JSON: { $error }
room-bad-json-fix = sende { $example }
room-too-fast = zu schnell; dieser Server nimmt { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
} pro Sekunde an
room-too-much-chat = zu viele Nachrichten; warte kurz
room-stale = das Spiel ist seit Meldung { $number } weitergegangen
room-stale-advice = schau noch mal
room-move-limit = eine Partie in einem Raum hat höchstens { $count } Züge
room-move-limit-fix = `revanche` beginnt eine neue
room-move-limit-advice = beginne eine neue Partie
room-unwritable = das lässt sich nicht ins Protokoll schreiben
room-cannot-save = der Server kann das Spiel nicht speichern ({ $error }), darum ist nichts passiert
room-cannot-save-advice = versuch es gleich noch einmal

room-has-a-seat = { $player } hat schon einen Platz
room-has-left = { $player } ist schon gegangen
room-is-a-bot = { $player } ist ein Bot
room-is-here = { $player } ist da und spielt selbst
room-is-here-fix = ein neuer Name holt einen Bot dazu
room-briefly-away = { $player } ist noch keine Minute weg
room-briefly-away-advice = warte noch ein bisschen
room-heir-away = { $player } ist gerade weg
room-heir-away-advice = wähle jemanden, der da ist
room-stays-host = du bist nur die Vertretung, und { $player } behält die Spielleitung
room-cannot-kick-host = du bist nur die Vertretung und kannst { $player } nicht hinausschicken
room-cannot-kick-host-advice = ein Bot kann einspringen
room-too-many-playouts = in einem Raum macht `expert` höchstens { $count } Probespiele

room-no-hints = Tipps sind in diesem Raum aus
room-no-hints-fix = die Spielleitung kann sie mit `tipps an` erlauben
room-study-dropped = ein Tipp oder Rückblick verfällt, wenn du die Verbindung trennst
room-study-dropped-fix = bleib verbunden, bis die Antwort da ist
room-retry-not-alone = einen Zug kannst du nur wiederholen, wenn du allein gegen Bots spielst
room-retry-unreviewed = nur ein Zug aus der Runde des letzten Rückblicks lässt sich wiederholen
room-retry-unreviewed-fix = schreib `rückblick`, wenn sie vorbei ist
room-retry-unmarked = der Rückblick hat { $count } { $count ->
    [one] Zug
   *[other] Züge
} markiert
room-retry-other-players = seit diesem Zug sitzen andere am Tisch

room-away = { $player } ist gerade weg.
room-returned = { $player } ist wieder da.
room-queued = { $player } kommt dazu und wartet auf Karten.
room-renamed = { $other } heißt jetzt { $player }.
room-rematch-asked = { $player } möchte eine Revanche. Sie beginnt, sobald alle am Tisch das auch wollen.
room-deal-opened = Jetzt dürfen alle die nächste Runde starten.
room-kicked = Die Spielleitung schickt { $player } aus dem Raum.
room-left = { $player } verlässt den Raum.
room-host-changed = { $player } leitet jetzt das Spiel.
room-lock-on = Der Raum ist gesperrt: Niemand kann mehr Platz nehmen.
room-lock-off = Der Raum ist offen für neue Gäste.
room-clock-set = Ein Zug darf { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} dauern.
room-clock-off = Die Uhr ist aus.
room-pace-set = Die Bots warten vor jedem Zug { $ms } ms.
room-hints-on = Tipps sind an.
room-hints-off = Tipps sind aus.
room-clock-warning = { $player } hat noch { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
}.
room-timed-out = Die Zeit für { $player } ist um.
room-retried = Zurück zu Zug { $turn }, für einen neuen Versuch.
room-reseated = Der Tisch ist für eine neue Partie abgeräumt.

room-played-by-a-bot = Ein Bot spielt für dich. Drück Enter, um wieder selbst zu spielen.
room-waiting-list = Noch ohne Karten: { $names }.
room-you-start = `start` gibt die Karten, `bot Ada leicht` holt einen Bot, und `hilfe` erklärt den Rest.
room-host-starts = Warten, bis { $player } gibt. Mit `sag hallo` chattest du, und `hilfe` erklärt alles.
room-enter-deals = Enter startet die nächste Runde.
room-next-deals = `weiter` startet die nächste Runde.
room-host-deals = Warten, bis { $player } die nächste Runde startet.
room-you-rematch = `revanche` beginnt eine neue Partie, und `regeln REGELSATZ` ändert das Spiel.
room-host-rematches = Die Partie ist vorbei; { $player } kann eine neue beginnen.

room-heading = Raum { $code }:
room-heading-locked = Raum { $code }, gesperrt:
room-note-you = du
room-note-host = Spielleitung
room-note-away = weg
room-note-waiting = wartet
room-note-left = gegangen
room-note-bot = Bot { $kind }
room-note-stand-in = vertreten vom Bot { $kind }
room-settings = Uhr { $seconds } s, Tempo { $ms } ms, Tipps { $hints ->
    [yes] an
   *[no] aus
}.
room-settings-no-clock = Uhr aus, Tempo { $ms } ms, Tipps { $hints ->
    [yes] an
   *[no] aus
}.
room-watchers = { $count } { $count ->
    [one] Person schaut
   *[other] Personen schauen
} zu.

room-farewell-quit = Tschüss!
room-farewell-left = Du hast den Raum verlassen.
room-farewell-kicked = Die Spielleitung hat dich aus dem Raum geschickt.
room-farewell-replaced = Dein Platz wird jetzt von einem anderen Bildschirm aus gespielt.
room-farewell-closed = Der Raum ist geschlossen.
room-farewell-stopping = Der Server wird beendet.
room-farewell-too-late = Du hast nicht rechtzeitig einen Raum betreten; verbinde dich neu.
room-farewell-too-many = Diese Adresse hat zu viele Verbindungen; schließ zuerst eine.
room-farewell-too-fast = Das waren zu viele Pings; verbinde dich neu.
room-farewell-wrong-codes = Das waren zu viele falsche Codes; frag die Spielleitung nach dem richtigen und verbinde dich neu.
room-farewell-not-http = Dieser Port nimmt UNO-Zeilen an; die Webseite liegt auf dem anderen.

join-welcome = Du bist { $player }, in Raum { $code }.
join-question = { $answers }?
join-not-sent = Nicht gesendet: Die Verbindung ist noch nicht zurück. Mit `beenden` gibst du auf.
join-lost = Die Verbindung ist weg: { $cause }.
join-no-answer = der Server antwortet nicht
join-hung-up = der Server hat die Verbindung getrennt
join-strange-server = er antwortet nicht wie ein Server für UNO-Räume, sondern sagt `{ $text }`
join-not-back = der Server ist nicht zurückgekommen
join-may-be-lost = `{ $line }` ist vielleicht nicht angekommen.
join-trying-again = Neuer Verbindungsversuch...
join-connected-again = Wieder verbunden.
join-cannot-play = auf { $server } kann man nicht spielen: { $cause }
join-can-watch = { $cause }; mit `--watch` statt eines Namens schaust du zu
join-needs-a-name = häng deinen Namen an den Befehl an
join-host-chooses = die Spielleitung wählt den Startwert, die Regeln und die Bots
join-no-json = das ist eine Eingabezeile; für JSON verbinde dich mit dem Port eines Raums und sende `json`
join-no-network = das Netzwerk lässt sich nicht starten: { $error }
join-seat-kept = Dein Platz bleibt dir: Mit demselben Befehl nimmst du ihn wieder ein.
join-seat-not-kept = Dein Platz lässt sich nicht über `beenden` hinaus merken: { $error }.
join-no-home = es gibt keinen Benutzerordner
join-seat-damaged = { $path } ist beschädigt oder von einer neueren Version und bleibt unverändert.

host-open-here = Raum { $code } ist nur auf diesem Computer offen. So kommst du hinein:
host-open = Raum { $code } ist offen und im lokalen Netz erreichbar. So kommst du hinein:
host-by-uno = uno join { $server }/{ $code } NAME
host-by-nc = nc { $address } { $port }    und dann    join { $code } NAME
host-other-addresses = Klappt diese Adresse nicht, ist der Computer auch unter { $addresses } erreichbar.
host-stays-open = Der Raum bleibt offen, bis du Strg-C drückst.
host-room-kept = Der Raum ist gespeichert: `{ $command }` öffnet ihn wieder.
host-room-not-kept = Dieser Raum lässt sich nicht für `--resume` speichern: { $error }.
host-no-folder = für den Raum lässt sich kein Ordner anlegen: { $error }
host-unusable-folder = in { $path } lassen sich keine Räume speichern: { $error }
host-nothing-to-resume = es gibt keinen Raum zum Fortsetzen; `uno host` öffnet einen neuen
