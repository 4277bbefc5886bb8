### Model-written translation of ../en/table.ftl.

todo-turn = { $player-who ->
    [you] Du bist
   *[other] { $player } ist
} dran.
todo-turn-paused = { $player-who ->
    [you] Du bist
   *[other] { $player } ist
} dran; `warten`, wenn niemand reinwirft.
todo-must-name-color = { $player-who ->
    [you] Du musst
   *[other] { $player } muss
} die Farbe nennen.
todo-must-play-more = { $player-who ->
    [you] Du musst
   *[other] { $player } muss
} noch eine Karte mit dieser Zahl legen.
todo-may-play-drawn = { $player-who ->
    [you] Du darfst
   *[other] { $player } darf
} die gezogene Karte legen.
todo-may-play-drawn-or-pass = { $player-who ->
    [you] Du darfst
   *[other] { $player } darf
} die gezogene Karte legen, wenn sie passt, oder passen.
todo-chance = Die Bots warten: { $player-who ->
    [you] Du kannst
   *[other] { $player } kann
} { $commands }.
todo-in-next-deal = In der nächsten Runde bist du dabei.
todo-waiting-for-seat = Du bekommst Karten, sobald ein Platz frei ist.

todo-marked-card = eine Karte mit *
todo-play-or-draw = Du kannst { $cards } spielen oder `ziehen`.
todo-play = Spiel { $cards }.
todo-draw = Keine Karte passt: `ziehen`.
todo-play-or-keep = { $card } passt. Spielen? { $room ->
    [yes] Antworte
   *[no] Sag
} `ja` oder `nein`.
todo-play-drawn = { $card } passt und muss gelegt werden: `spielen`.
todo-pass = Die Karte passt nicht: `passen`.
todo-play-more = Leg noch { $cards }.
todo-jump-in = Du kannst { $cards } `reinwerfen`.
todo-color = Wünsch dir eine Farbe: { $colors }.
todo-color-to-draw = Wähle die Farbe, bis zu der du ziehen musst: { $colors }.
todo-take = Du musst { $count } { $count ->
    [one] Karte
   *[other] Karten
} `ziehen`.
todo-take-or-stack = Du musst { $count } { $count ->
    [one] Karte
   *[other] Karten
} `ziehen` oder gibst sie weiter: Spiel dazu { $cards }.
todo-take-until = Du musst `ziehen`, bis { $color } kommt.
todo-challenge = Oder `anzweifeln`: { $player-who ->
    [you] Hattest du
   *[other] Hatte { $player }
} { $color }, geht die Strafe zurück; sonst ziehst du { $more ->
    [yes] { $count } mehr
   *[no] { $count }
}.
todo-challenge-unnamed = Oder `anzweifeln`: War { $color } auf der Hand, geht die Strafe zurück; sonst ziehst du { $more ->
    [yes] { $count } mehr
   *[no] { $count }
}.

todo-tap-seat-back = Ein Bot spielt für dich. Tippe irgendwohin, um selbst zu spielen.
todo-tap-uno = Schnell, tippe auf UNO!
todo-tap-turn = { $player-who ->
    [you] Du bist
   *[other] { $player } ist
} dran
todo-tap-play-or-draw = Du bist dran! Leg eine Karte oder zieh.
todo-tap-play = Du bist dran! Tippe auf eine hochstehende Karte.
todo-tap-draw = Du bist dran. Nichts passt, also zieh.
todo-tap-play-or-keep = Die neue Karte passt! Leg sie oder passe.
todo-tap-play-drawn = Die neue Karte passt. Leg sie!
todo-tap-pass = Die neue Karte geht nicht, also passe.
todo-tap-play-more = Tippe jetzt auf die nächste Karte.
todo-tap-jump-in = Du kannst reinwerfen!
todo-tap-take = Zieh { $count } { $count ->
    [one] Karte
   *[other] Karten
}.
todo-tap-take-or-stack = Zieh { $count } { $count ->
    [one] Karte
   *[other] Karten
} oder gib sie weiter.
todo-tap-take-until = Zieh, bis { $color } kommt.
todo-tap-challenge = Oder zweifle an: War { $color } auf der Hand, gehen sie zurück; sonst ziehst du { $more ->
    [yes] { $count } mehr
   *[no] { $count }
}.

ask-color = Welche Farbe?
ask-who-draws = Wer soll ziehen?
ask-swap = Mit wem tauschen?
ask-card = Welche Karte?
ask-move = Welcher Zug?

look-peek = (gespickt) { $answer }
look-refused = Abgelehnt ({ $code }): { $error }
look-removed = { $card } ist entfernt.
look-hand-points = { $player }: { $cards } ({ $points } { $points ->
    [one] Punkt
   *[other] Punkte
})
look-no-moves = In dieser Ansicht ist kein Zug möglich.
look-cancelled = Es wurde nichts gespielt.
look-empty-log = Im Verlauf steht noch nichts.
look-card = { $card }: Aktionscode { $code }, Wert { $value }
look-by-symbol = Nach Symbol:
look-by-color = Nach Farbe:
look-by-both = Nach beidem:
look-scores-single = Punkte (eine einzige Runde): { $scores }
look-scores-rounds = Punkte ({ $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}): { $scores }
look-scores-target = Punkte (Ziel { $target }): { $scores }
look-scores-target-or-rounds = Punkte (Ziel { $target } oder { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}): { $scores }
look-no-players = niemand am Tisch
look-rules = Regeln: { $rules }, für { $least } bis { $most } Personen.
look-box-changed = Die Karten wurden geändert; `kartensatz` zeigt sie.

look-state = Runde { $round }, Phase { $phase }, Richtung { $direction ->
    [forward] vorwärts
   *[reversed] rückwärts
}. Oben liegt { $card }; Stapel { $deck }, Ablage { $discards }.
look-setup = Phase Aufbau; Stapel { $deck }.
look-side = Es gilt die { $side ->
    [light] helle
   *[dark] dunkle
} Seite.
look-side-and-back = Es gilt die { $side ->
    [light] helle
   *[dark] dunkle
} Seite; der Stapel zeigt { $card }.
look-row-out = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}, raus
look-row-count = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}, { $count } { $count ->
    [one] Karte
   *[other] Karten
}
look-row-cards = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}, { $count } { $count ->
    [one] Karte
   *[other] Karten
}: { $cards }
look-row-backs = Rückseiten: { $cards }
look-at-stake = Drohende Strafe: { $count } { $count ->
    [one] Karte
   *[other] Karten
}.
look-places = Plätze: { $players }.
look-exposed = Ohne UNO-Ruf: { $player }.
look-winner = Die letzte Runde ging an { $player-who ->
    [you] dich
   *[other] { $player }
}.
look-champion = Die Partie ging an { $player-who ->
    [you] dich
   *[other] { $player }
}.

panel-face-reverse = Retour
panel-face-skip-everyone = AllAus
panel-face-discard-all = AllWeg
panel-face-reverse-draw-four = Ret+4
panel-face-roulette = Roul.
panel-face-shuffle-hands = Misch
panel-face-wild = Joker
panel-face-any = bunt

panel-top = Oben: { $card }
panel-deck = Stapel: { $count } { $count ->
    [one] Karte
   *[other] Karten
}
panel-deck-back = Stapel: { $count }, zeigt { $card }
panel-round-to = Runde { $round }, Ziel { $target }
panel-round-of = Runde { $round } von { $rounds }

panel-counts = Karten: { $counts }
panel-last-card = { $player } 1!
panel-last-card-no-call = { $player } 1 (kein UNO)
panel-backs = { $player-who ->
    [you] Deine Rückseiten
   *[other] Rückseiten von { $player }
}: { $cards }
panel-team = Team: { $player } mit { $partners }
panel-partner = { $player-who ->
    [you] dir
   *[other] { $player }
}
panel-hand = { $player-who ->
    [you] Deine Karten
   *[other] Karten von { $player }
}
panel-own-hand = Deine Karten
panel-near-mercy = Du hast { $count }; bei { $limit } bist du raus.
panel-call-now = { $room ->
    [yes] Tippe
   *[no] Ruf
} `uno`, bevor dich jemand erwischt!
panel-catch = { $player-who ->
    [you] Du hast
   *[other] { $player } hat
} nicht UNO gerufen: `erwischen`!
panel-multiples = Gleiche Zahlen gehen zusammen: `{ $command }`.
panel-call-due = Häng `uno` an deinen Zug an, sonst kann man dich erwischen.
panel-or-enter = Oder drück Enter, dann geht es weiter.
panel-or-wait = Oder `warten`.
panel-bots-held = Mit Enter spielen die Bots weiter.

summary-places = Plätze: { $players }
summary-holds = { $player-who ->
    [you] Du hast
   *[other] { $player } hat
} { $cards }
summary-knocked-out = { $player-who ->
    [you] Du bist
   *[other] { $player } ist
} rausgeflogen
summary-knocked-out-points = { $player-who ->
    [you] Du bist
   *[other] { $player } ist
} rausgeflogen: { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
summary-points = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
summary-sum = { $parts } = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
summary-scorer = { $player-who ->
    [you] Du bekommst
   *[other] { $player } bekommt
} { $sum }.
summary-team-scorer = { $player-who ->
    [you] Dein Team
   *[other] Das Team von { $player }
} bekommt { $sum }.
summary-eliminated = { $player } { $points } (raus)
summary-final = Endstand: { $scores }
summary-after-round = Punkte nach Runde { $round } von { $rounds }: { $scores }
summary-first-to = Punkte, Sieg bei { $target }: { $scores }
summary-lowest-wins = Punkte, bei { $target } gewinnt die kleinste Summe: { $scores }
summary-out-at = Punkte, raus bei { $target }: { $scores }
summary-review = `rückblick` bewertet deine Züge.
summary-review-named = `rückblick NAME` bewertet die Züge einer Person.
summary-next-round = Enter startet die nächste Runde.
summary-rematch = `revanche` beginnt eine neue Partie.

undone-list = Zurückgenommen: { $what }.
undone-play = { $player-who ->
    [you] deine Karte { $card }
   *[other] { $card } von { $player }
}
undone-color = { $player-who ->
    [you] dein Farbwunsch { $color }
   *[other] der Farbwunsch { $color } von { $player }
}
undone-draw = { $player-who ->
    [you] dein Ziehen
   *[other] das Ziehen von { $player }
}
undone-pass = { $player-who ->
    [you] dein Passen
   *[other] das Passen von { $player }
}
undone-uno = { $player-who ->
    [you] dein UNO-Ruf
   *[other] der UNO-Ruf von { $player }
}
undone-catch = { $player-who ->
    [you] dein Erwischen
   *[other] das Erwischen durch { $player }
}
undone-challenge = { $player-who ->
    [you] dein Anzweifeln
   *[other] das Anzweifeln durch { $player }
}
undone-leave = { $player-who ->
    [you] dein Ausstieg
   *[other] der Ausstieg von { $player }
}
undone-wait = das Abwarten
undone-with-replies = { $item } (und { $count } { $count ->
    [one] Zug
   *[other] Züge
} danach)
undone-game = der Wechsel des Spiels
undone-deal = das Geben
undone-abandon = das Ende der Partie
undone-seating = die Änderung der Plätze
undone-arrangement = der Aufbau
undone-rules = die Änderung der Regeln
undone-seed = der neue Startwert
undone-bots = das Umschalten der Bots
undone-repeat = ein wiederholter Ruf
undone-earlier = { $count } { $count ->
    [one] früherer Befehl
   *[other] frühere Befehle
}
