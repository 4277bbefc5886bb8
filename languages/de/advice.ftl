### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
    [command] spiel { $card }
   *[gerund] { $card } zu spielen
}
hint-move-jump-in = { $form ->
    [command] wirf { $card } rein
   *[gerund] { $card } reinzuwerfen
}
hint-move-color = { $form ->
    [command] wünsch dir { $color }
   *[gerund] { $color } zu wünschen
}
hint-move-take = { $form ->
    [command] nimm die Karten
   *[gerund] die Karten zu nehmen
}
hint-move-draw = { $form ->
    [command] zieh
   *[gerund] zu ziehen
}
hint-move-pass = { $form ->
    [command] behalte die gezogene Karte
   *[gerund] die gezogene Karte zu behalten
}
hint-move-challenge = { $form ->
    [command] zweifle die Karte an
   *[gerund] die Karte anzuzweifeln
}
hint-move-catch = { $form ->
    [command] melde das vergessene UNO
   *[gerund] das vergessene UNO zu melden
}
hint-move-uno = { $form ->
    [command] ruf UNO
   *[gerund] UNO zu rufen
}
hint-move-wait = { $form ->
    [command] warte
   *[gerund] zu warten
}
hint-move-leave = { $form ->
    [command] steig aus
   *[gerund] auszusteigen
}

hint-move-aiming = { $player-who ->
    [you] { $play } (gegen dich)
   *[other] { $play } (gegen { $player })
}
hint-move-naming = { $form ->
    [command] { $play } und wünsch dir { $color }
   *[gerund] { $play } und { $color } zu wünschen
}
hint-move-swapping = { $form ->
    [command] { $play } und tausch mit { $player-who ->
        [you] dir
       *[other] { $player }
    }
   *[gerund] { $play } und mit { $player-who ->
        [you] dir
       *[other] { $player }
    } zu tauschen
}
hint-move-another = { $form ->
    [command] { $play } und leg noch einmal { $kind } dazu
   *[gerund] { $play } und noch einmal { $kind } dazuzulegen
}
hint-move-calling = { $play } und ruf UNO
hint-move-with-call = { $play } (mit UNO-Ruf)
hint-move-without-call = { $play } (ohne UNO-Ruf)

hint-percent = { $number } %
hint-wins = { $stake ->
    [match] { $command }: gewinnt die Partie in { $chance } der Fälle.
   *[round] { $command }: gewinnt in { $chance } der Fälle.
}
hint-equal = { $command }: etwa gleich gut.
hint-remark = { $line } { $remark }.

hint-beats = das ist besser, als { $beaten }, denn { $reason }
hint-bluff = das ist ein Bluff: Wenn { $player-who ->
    [you] du ihn anzweifelst
   *[other] { $player } ihn anzweifelt
}, ziehst du { $count } { $count ->
    [one] Karte
   *[other] Karten
}
hint-bluff-for-color = { $player-who ->
    [you] das ist ein Bluff: Wenn du ihn anzweifelst, ziehst du, bis die Farbe kommt
   *[other] das ist ein Bluff: Wenn { $player } ihn anzweifelt, ziehst du, bis die Farbe kommt
}
hint-wrong-challenge = { $count ->
    [one] liegst du falsch, ziehst du { $count } Karte
   *[other] liegst du falsch, ziehst du { $count } Karten
}
hint-wrong-challenge-for-color = liegst du falsch, ziehst du bis zur Farbe und noch mehr

reason-goes-out = so wirst du alle Karten los
reason-catches = { $player-who ->
    [you] du hast nicht UNO gerufen und musst dann ziehen
   *[other] { $player } hat nicht UNO gerufen und muss dann ziehen
}
reason-calls-uno = so kann dich niemand erwischen
reason-nothing-fits = keine Karte passt
reason-likely-bluff = { $player-who ->
    [you] du bluffst hier { $often } und musst dann die Karten nehmen
   *[other] { $player } blufft hier { $often } und muss dann die Karten nehmen
}
reason-unlikely-bluff = { $player-who ->
    [you] du bluffst hier { $often }, und falsches Anzweifeln kostet 2 Karten mehr
   *[other] { $player } blufft hier { $often }, und falsches Anzweifeln kostet 2 Karten mehr
}
reason-shows-hand = { $player-who ->
    [you] du siehst auf jeden Fall deine Karten
   *[other] du siehst auf jeden Fall die Karten von { $player }
}
reason-passes-penalty = so { $count ->
    [one] geht { $count } Karte
   *[other] gehen { $count } Karten
} weiter an { $player-who ->
    [you] dich
   *[other] { $player }
}
reason-leaves-fewer = { $count ->
    [one] so bleibt dir { $count } Karte statt { $instead }
   *[other] so bleiben dir { $count } Karten statt { $instead }
}
reason-sheds = so wirst du eine Karte los
reason-keeps-wild = so hast du { $card } noch, wenn sonst nichts passt
reason-keeps = so hebst du { $card } für später auf
reason-strikes = so { $player-who ->
    [you] bekommst du
   *[other] bekommt { $player }
} { $count } { $count ->
    [one] Karte
   *[other] Karten
}
reason-leaves-color = so hast du noch { $count } { $count ->
    [one] Karte
   *[other] Karten
} in { $color } zum Nachlegen, beim anderen Zug { $instead ->
    [0] keine
   *[other] { $instead }
} in dessen Farbe
reason-cannot-play = { $player-who ->
    [you] du kannst dann vor deinem nächsten Zug nicht legen
   *[other] { $player } kann dann vor deinem nächsten Zug nicht legen
}

reason-drew-on = { $player-who ->
    [you] du musstest
   *[other] { $player } musste
} { $count ->
    [1] bei { $color }
    [2] zweimal bei { $color }
   *[other] { $count }-mal bei { $color }
} ziehen und { $player-who ->
    [you] kannst
   *[other] kann
} daher { $often } legen
reason-backs = { $player-who ->
    [you] den Rückseiten nach kannst du dann { $often } legen
   *[other] den Rückseiten nach kann { $player } dann { $often } legen
}
reason-can-play = { $player-who ->
    [you] du kannst dann { $often } legen
   *[other] { $player } kann dann { $often } legen
}
reason-other-goes-out = { $player-who ->
    [you] du wirst { $often } vor deinem nächsten Zug fertig
   *[other] { $player } wird { $often } vor deinem nächsten Zug fertig
}
reason-can-follow = du kannst im nächsten Zug { $often } legen
reason-is-penalised = du bekommst dann { $often } Strafkarten
reason-runs-out = du wirst { $often } fertig, ohne noch einmal zu ziehen
reason-guilty = der Zweifel ist { $often } berechtigt

reason-often = { $times ->
    [0] fast nie
    [1] in einem von 10 Fällen
    [10] fast immer
   *[other] in { $times } von 10 Fällen
}
reason-often-in-ten = in { $times } statt { $instead } von 10 Fällen
reason-often-in-hundred = { $times ->
    [1] in einem statt { $instead } von 100 Fällen
   *[other] in { $times } statt { $instead } von 100 Fällen
}
reason-often-instead = { $often } (statt { $instead })

lesson-goes-out = Wenn du deine letzte Karte legen kannst, leg sie.
lesson-catches = Pass auf, ob jemand UNO vergisst, und melde es.
lesson-calls-uno = Ruf UNO, wenn du nur noch eine Karte hast.
lesson-sheds = Eine Karte, die passt, legst du meist am besten gleich.
lesson-likely-bluff = Zweifle an, wenn jemand die alte Farbe wohl noch hatte.
lesson-unlikely-bluff = Zweifle nur an, wenn etwas für einen Bluff spricht.
lesson-shows-hand = Ein Blick in fremde Karten kann zwei Karten wert sein.
lesson-passes-penalty = Gib Strafkarten weiter, wenn du kannst.
lesson-leaves-fewer = Zähl nach, wie viele Karten dir nach jedem Zug bleiben.
lesson-keeps-wild = Heb deine Joker für den Schluss auf, auch wenn du ziehen musst.
lesson-keeps = Heb starke Karten auf, bis es darauf ankommt.
lesson-strikes = Spiel eine Ziehkarte, solange sie noch jemanden bremst.
lesson-leaves-color = Bleib bei der Farbe, von der du am meisten hast.
lesson-partner = Hilf deinem Team beim Ablegen.
lesson-drew-on = Merk dir, bei welchen Farben die anderen ziehen mussten.
lesson-can-play = Mach es den anderen schwer, auf deine Karte zu legen.
lesson-other-goes-out = Wenn jemand fast fertig ist, geht Bremsen vor.
lesson-can-follow = Lass dir eine Karte für deinen nächsten Zug übrig.
lesson-is-penalised = Denk daran, was zu dir zurückkommen könnte.
lesson-runs-out = Plane deine letzten Karten so, dass jede auf die vorige passt.
lesson-no-choice = Es gab nichts zu entscheiden.
lesson-no-mistake = Kein Zug war eindeutig falsch.
lesson-no-reason = Es gab einen besseren Zug.

review-heading = { $player-who ->
    [you] Runde { $round }. { $lesson }
   *[other] Runde { $round }, für { $player }. { $lesson }
}
review-chance = { $stake ->
    [match] Deine Chance, die Partie zu gewinnen:
   *[round] Deine Chance, die Runde zu gewinnen:
}
chart-turn = Zug
review-moment = Zug { $turn }: Oben lag { $top }, du hattest { $hand }.
review-blame = Du hast dich entschieden, { $made }, und deine Chance fiel von { $before } auf { $after }. { $verdict }
review-praise = Gut gespielt! { $verdict } Das brachte dir { $chance } statt { $instead }.
review-lucky = Du hattest Glück.
review-unlucky = Du hattest Pech.
review-left-out = { $count ->
    [one] Die Runde war sehr lang, darum fehlt dein erster Zug.
   *[other] Die Runde war sehr lang, darum fehlen deine ersten { $count } Züge.
}
review-summary = { $length } { $luck }

review-better = Es wäre besser gewesen, { $better }.
review-better-since = Es wäre besser gewesen, { $better }, denn { $reason }.
review-better-than = Es war besser, { $made }, als { $obvious }.
review-better-than-since = Es war besser, { $made }, als { $obvious }, denn { $reason }.

review-retry-same = Das ist derselbe Zug wie vorhin. Er bringt dir { $earlier }; { $best } bringt { $most }.
review-retry-best = Das ist der beste Zug. Er bringt dir { $most } statt { $earlier }.
review-retry-other = { $outcome ->
    [better] Das ist besser als vorhin.
    [worse] Das ist schlechter als vorhin.
   *[equal] Das ist etwa so gut wie vorhin.
} Es bringt dir { $chance }, dein erster Versuch brachte { $earlier }, und { $best } bringt { $most }.
