### Model-written translation of ../en/events.ftl.

event-cut = { $player-who ->
    [you] Du hebst
   *[other] { $player } hebt
} { $card } ab.
event-round-started = Runde { $round }. { $player-who ->
    [you] Du gibst
   *[other] { $player } gibt
}.
event-holds = { $player-who ->
    [you] Du hast
   *[other] { $player } hat
} { $cards }.
event-buried = { $card } kann keine Runde eröffnen und kommt unter den Stapel.
event-first-card = Die erste Karte ist { $card }.

event-color-named = { $player-who ->
    [you] Du wünschst dir
   *[other] { $player } wünscht sich
} { $color }.
event-jumped-in = { $player-who ->
    [you] Du wirfst
   *[other] { $player } wirft
} rein!
event-played = { $player-who ->
    [you] Du spielst
   *[other] { $player } spielt
} { $card }.
event-drew-cards = { $player-who ->
    [you] Du ziehst
   *[other] { $player } zieht
} { $cards }.
event-drew-count = { $player-who ->
    [you] Du ziehst
   *[other] { $player } zieht
} { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}.
event-drew-nothing = { $player-who ->
    [you] Du ziehst
   *[other] { $player } zieht
} nichts, denn es ist keine Karte mehr da.
event-drew-misfit = { $player-who ->
    [you] Du ziehst
   *[other] { $player } zieht
} { $count ->
    [one] { $cards }, aber die Karte passt nicht
   *[other] { $cards }, aber keine passt
}.
event-passed = { $player-who ->
    [you] Du passt
   *[other] { $player } passt
}.
event-uno = { $player-who ->
    [you] Du rufst
   *[other] { $player } ruft
} UNO!
event-exposed = { $player-who ->
    [you] Du hast
   *[other] { $player } hat
} nicht UNO gerufen.
event-caught = { $player-who ->
    [you] Du erwischst
   *[other] { $player } erwischt
} { $other-who ->
    [you] dich
   *[other] { $other }
} ohne UNO-Ruf.
event-challenged = { $player-who ->
    [you] Du zweifelst
   *[other] { $player } zweifelt
} { $other-who ->
    [you] deine Karte
   *[other] die Karte von { $other }
} an: { $guilty ->
    [yes] Es war ein Bluff
   *[no] Es war kein Bluff
}.
event-challenged-shown = { $player-who ->
    [you] Du zweifelst
   *[other] { $player } zweifelt
} { $other-who ->
    [you] deine Karte
   *[other] die Karte von { $other }
} an: { $guilty ->
    [yes] Es war ein Bluff
   *[no] Es war kein Bluff
}. { $other-who ->
    [you] Du zeigst
   *[other] { $other } zeigt
} { $cards }.
event-left = { $player-who ->
    [you] Du steigst aus und gibst
   *[other] { $player } steigt aus und gibt
} { $count } { $count ->
    [one] Karte
   *[other] Karten
} zurück.
event-joined = { $player-who ->
    [you] Du spielst
   *[other] { $player } spielt
} jetzt mit.

event-skipped = { $player-who ->
    [you] Du setzt
   *[other] { $player } setzt
} aus.
event-skipped-all = Alle anderen setzen aus, und { $player-who ->
    [you] du bist
   *[other] { $player } ist
} noch einmal dran.
event-reversed = Jetzt geht es { $direction ->
    [forward] vorwärts
   *[reversed] rückwärts
} weiter.
event-direction-changed = Die Richtung wechselt.
event-threatened = { $player-who ->
    [you] Du sollst
   *[other] { $player } soll
} { $count } { $count ->
    [one] Karte
   *[other] Karten
} ziehen.
event-threatened-until-color = { $player-who ->
    [you] Du sollst
   *[other] { $player } soll
} ziehen, bis diese Farbe kommt.
event-swapped = { $player-who ->
    [you] Du tauschst
   *[other] { $player } tauscht
} die Karten mit { $other-who ->
    [you] dir
   *[other] { $other }
}.
event-rotated = Alle geben ihre Karten weiter.
event-shuffled = Alle Handkarten werden gemischt und neu verteilt.
event-received = { $player-who ->
    [you] Du bekommst
   *[other] { $player } bekommt
} { $cards }.
event-discarded = { $player-who ->
    [you] Du legst
   *[other] { $player } legt
} { $card } mit ab.
event-revealed = { $player-who ->
    [you] Du deckst
   *[other] { $player } deckt
} { $card } auf.
event-turned-over = Alles wird auf die { $side ->
    [light] helle
   *[dark] dunkle
} Seite gedreht. Oben liegt { $card }.
event-refilled = Die Ablage füllt den Stapel mit { $count } { $count ->
    [one] Karte
   *[other] Karten
} auf.

event-round-won = { $player-who ->
    [you] Du gewinnst
   *[other] { $player } gewinnt
} die Runde.
event-blocked-no-cards = Niemand hat gelegt oder gezogen: Die Runde steckt fest.
event-blocked-turn-limit = Mehr Züge sind nicht erlaubt: Die Runde steckt fest.
event-scored = { $player-who ->
    [you] Du bekommst
   *[other] { $player } bekommt
} { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}, macht zusammen { $total }.
event-placed = { $player-who ->
    [you] Du bist
   *[other] { $player } ist
} fertig, auf Platz { $place }.
event-knocked-out = { $player-who ->
    [you] Du fliegst
   *[other] { $player } fliegt
} mit { $count } { $count ->
    [one] Karte
   *[other] Karten
} aus der Runde.
event-eliminated = { $player-who ->
    [you] Du scheidest
   *[other] { $player } scheidet
} aus.
event-match-drawn = Die Partie endet, ohne dass jemand gewinnt.
event-match-won = { $player-who ->
    [you] Du gewinnst
   *[other] { $player } gewinnt
} die Partie!
event-match-won-by-team = { $player-who ->
    [you] Dein Team
   *[other] Das Team von { $player }
} gewinnt die Partie!

notice-rules = Regeln: { $rules }.
notice-rules-changed = Regeln: { $rules }, mit { $changes }.
notice-rules-replace = Das ersetzt, was für { $options } eingestellt war.
notice-cards-help = `hilfe` erklärt, was jede Karte macht.
notice-option = Die Option { $option } steht auf { $value }.
notice-box-dropped = Deine Änderungen am Kartensatz sind verworfen.
notice-seeded = Der Stapel ist mit dem neuen Startwert gemischt.

notice-seated = Am Tisch: { $players }.
notice-left = { $player-who ->
    [you] Du gehst
   *[other] { $player } geht
}.
notice-joined = { $player-who ->
    [you] Du kommst
   *[other] { $player } kommt
} dazu.
notice-renamed = { $player-who ->
    [you] Du heißt
   *[other] { $player } heißt
} jetzt { $other }.
notice-dealer = { $player-who ->
    [you] Du gibst
   *[other] { $player } gibt
} als Nächstes.
notice-dealer-by-cut = Wer die höchste Karte abhebt, gibt.
notice-bot-plays = Der Bot { $bot } spielt für { $player-who ->
    [you] dich
   *[other] { $player }
}.
notice-human-plays = Ein Mensch spielt für { $player-who ->
    [you] dich
   *[other] { $player }
}.
notice-bots-on = Die Bots sind an.
notice-bots-held = Die Bots sind angehalten.
notice-view-of = Ansicht: { $player }.
notice-view = Ansicht: { $view ->
    [all] alles
    [public] was alle sehen
    [turn] wer dran ist
   *[other] { $view }
}.

notice-hand = { $player-who ->
    [you] Du bekommst
   *[other] { $player } bekommt
} { $count } { $count ->
    [one] Karte
   *[other] Karten
}.
notice-hand-replaced = { $player-who ->
    [you] Du bekommst
   *[other] { $player } bekommt
} stattdessen { $count } { $count ->
    [one] Karte
   *[other] Karten
}; die alten Karten liegen unter dem Stapel.
notice-top = Die erste Karte wird { $card } sein.
notice-score = { $player-who ->
    [you] Du beginnst
   *[other] { $player } beginnt
} mit { $points } { $points ->
    [one] Punkt
   *[other] Punkten
}.
notice-detail = `{ $field }` ist für die Stellung festgelegt.
notice-deck = Der Stapel hat { $count } { $count ->
    [one] Karte
   *[other] Karten
}.
notice-reset = Der Tisch ist abgeräumt.

notice-pace = Die Bots warten vor jedem Zug { $ms } ms.
notice-sort = Die Karten werden nach { $order ->
    [color] Farbe
   *[number] Zahl
} sortiert.
notice-name = Beim nächsten `neu` spielst du als { $name }.
notice-undone = { $count } { $count ->
    [one] Befehl
   *[other] Befehle
} zurückgenommen.
notice-saved = { $file } ist gespeichert.
notice-loaded = { $file } ist geladen.

notice-fault-start = Das Programm für { $player-who ->
    [you] dich
   *[other] { $player }
} ist nicht gestartet.
notice-fault-timeout = Das Programm für { $player-who ->
    [you] dich
   *[other] { $player }
} ist ausgefallen (zu langsam); random spielt die Runde zu Ende.
notice-fault-crash = Das Programm für { $player-who ->
    [you] dich
   *[other] { $player }
} ist ausgefallen (Absturz); random spielt die Runde zu Ende.
notice-fault-malformed = Das Programm für { $player-who ->
    [you] dich
   *[other] { $player }
} ist ausgefallen (unlesbare Antwort); random spielt die Runde zu Ende.
notice-fault-illegal = Das Programm für { $player-who ->
    [you] dich
   *[other] { $player }
} ist ausgefallen (verbotener Zug); random spielt die Runde zu Ende.
notice-timed-out = { $player-who ->
    [you] Deine Zeit
   *[other] Die Zeit für { $player }
} ist um.
notice-interrupted = Die Bots sind angehalten; mit `bots an` spielen sie weiter.
notice-interrupted-enter = Die Bots sind angehalten; mit Enter spielen sie weiter.
