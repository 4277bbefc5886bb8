### Model-written translation of ../en/prompt.ftl.

prompt-welcome = Willkommen bei UNO!
prompt-rules = Regeln: { $rules }.
prompt-rules-changed = Regeln: { $rules }, mit { $changes }.
prompt-how-to-begin = Mit `neu` spielst du gegen Bots, und `hilfe` erklärt das Spiel.
prompt-how-to-start = Am Tisch: { $players }. `start` gibt die Karten, und `hilfe` erklärt das Spiel.
prompt-player-called-and = Jemand heißt „and“: Schreib in einer Datei `spieler Anna Ben Mia`.
prompt-unfinished = Du hast ein angefangenes Spiel: Mit `fortsetzen` geht es weiter.
prompt-unfinished-round = Du hast ein angefangenes Spiel ({ $players }, Runde { $round }): Mit `fortsetzen` geht es weiter.
prompt-without-init = Start ohne deine init.uno: { $error }

prompt-label-fetch = { $player-who ->
    [you] Drück
   *[other] { $player }, drück
} Enter
prompt-label-anyone = alle
prompt-label-unseat = Plätze räumen? (ja/nein)

prompt-question = { $question }?
prompt-would-unseat = Am Tisch sitzen { $players }, aber bei `neu` spielt nur eine Person gegen Bots.
prompt-seats-kept-rematch = Alle behalten ihre Plätze; `revanche` beginnt eine neue Partie.
prompt-seats-kept-start = Alle behalten ihre Plätze; `start` gibt die Karten.
prompt-say-uno = Nur noch eine Karte... Schnell, ruf `uno`!
prompt-pass-keyboard = { $player-who ->
    [you] Nimm du die Tastatur
   *[other] Gib die Tastatur an { $player } weiter
}.
prompt-chance = Jetzt erwischen oder reinwerfen, oder drück Enter.
prompt-hands-hidden = Drück zuerst nur Enter. Solange die Karten verdeckt sind, gehen nur `uno`, `erwischen`, `reinwerfen`, `rückgängig`, `speichern`, `punkte`, `hilfe` und `beenden`.
prompt-earlier = Vorhin: { $event }

prompt-resumed = Dein Spiel ist wieder da.
prompt-game-kept = Dein Spiel ist gespeichert: Mit `uno --resume{ $flags }` geht es weiter.
prompt-nothing-to-resume = es gibt kein Spiel zum Fortsetzen; `neu` in der Eingabezeile beginnt eins
prompt-autosave-damaged = Die automatische Sicherung { $path } ist beschädigt und bleibt, wie sie ist.
prompt-autosave-unloadable = Eine automatische Sicherung lässt sich nicht laden und bleibt, wie sie ist: { $error }
prompt-autosave-failed = Das Spiel lässt sich nicht automatisch sichern: { $error }. { $advice }
prompt-autosave-failed-in = Das Spiel lässt sich nicht automatisch in { $path } sichern: { $error }. { $advice }
prompt-autosave-stays = Die letzte Sicherung bleibt erhalten.
prompt-autosave-elsewhere = `speichern DATEI` sichert es woanders.
prompt-no-home = es gibt keinen Benutzerordner

prompt-terminal-unusable = das Terminal lässt sich nicht benutzen: { $error }
prompt-not-utf8 = Das war kein UTF-8; prüfe die Kodierung des Terminals.
prompt-history-moved = Der Eingabeverlauf in { $path } ist beschädigt; er heißt jetzt { $aside }.
prompt-history-damaged = Der Eingabeverlauf in { $path } ist beschädigt; es wird keiner gespeichert.
prompt-history-not-kept = Der Eingabeverlauf lässt sich nicht in { $path } speichern: { $error }.

replay-nothing-dealt = in { $path } werden keine Karten gegeben, also gibt es nichts nachzuspielen
replay-how-to-step = Enter oder `vor` macht den nächsten Schritt, `zurück` nimmt ihn zurück, und `gehezu ZUG` springt.
replay-how-to-view = `view NAME` zeigt nur die Karten einer Person. Gib einen Zug ein, um von dort weiterzuspielen.
replay-heading = Schritt { $place } von { $last }: Runde { $round }, Zug { $turn }.
replay-at-end = Hier endet das Spiel.
replay-at-start = Hier beginnt das Spiel.
replay-no-such-turn = Runde { $round } geht nur bis Zug { $turn }.
replay-no-such-round = Das Spiel hat die Runden { $first } bis { $last }.
replay-not-open = `uno replay DATEI` öffnet ein Spiel zum Durchblättern; hier nimmt `rückgängig` einen Zug zurück.
replay-offer-retry = Mit `wiederholen 1` versuchst du diesen Zug noch einmal.
replay-review-first = Lass zuerst `rückblick` die Züge markieren, die einen neuen Versuch lohnen.
replay-marked = { $count ->
    [one] Der Rückblick hat { $count } Zug markiert.
   *[other] Der Rückblick hat { $count } Züge markiert.
}
replay-impossible = Dieses Spiel lässt sich nicht nachspielen.
replay-retry-heading = Noch einmal Runde { $round }, Zug { $turn }. `rückgängig` führt zum Spiel zurück, wie es war.

stats-title = { $player-who ->
    [you] Deine Siege
   *[other] Siege von { $player }
}:
stats-title-of-text = Siege von { $name }:
stats-against = gegen
stats-rounds = Runden
stats-matches = Partien
stats-wins = { $won } von { $played }
stats-none = Noch wurde keine Runde gegen Bots zu Ende gespielt.
stats-unreadable = { $count ->
    [one] { $count } Zeile in { $path } war nicht lesbar.
   *[other] { $count } Zeilen in { $path } waren nicht lesbar.
}
stats-not-kept = Deine Ergebnisse lassen sich nicht in { $path } speichern: { $error }.
stats-nowhere = deine Ergebnisse lassen sich auf diesem Computer nicht speichern

written-file = { $path } ist geschrieben.
written-starts = `uno { $path }` startet mit diesen Regeln, Plätzen und Vorlieben und mischt neu.
written-always-starts = Ab jetzt startet `uno` mit diesen Regeln, Plätzen und Vorlieben und mischt neu.
written-earlier = Die frühere Datei heißt jetzt { $path }.
written-holds-other = { $path } enthält etwas anderes und bleibt unverändert; wähle einen anderen Namen
written-exists = { $path } gibt es schon; wähle einen anderen Namen
written-nothing-dealt = es wurde noch nicht gegeben, also gibt es kein Spiel zum Testen
written-golden = { $path } und die Mitschrift sind geschrieben; sie zeigen alle Karten. `uno test { $quoted }` führt den Test aus.
written-lost = Nicht gespeichert werden { $parts }; `speichern DATEI` sichert alles.
written-lost-deck = die Änderungen am Stapel
written-lost-hands = die festgelegten Handkarten
written-lost-position = die Stellung
written-lost-top = die erste Karte
written-lost-scores = die Anfangspunkte
written-lost-dealer = die Wahl, wer gibt
written-lost-bots = externe Bots
written-lost-bots-off = `bots aus`
