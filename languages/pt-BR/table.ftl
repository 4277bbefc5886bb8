### Model-written translation of ../en/table.ftl.

todo-turn = { $player-who ->
    [you] É a sua vez.
   *[other] É a vez de { $player }.
}
todo-turn-paused = { $player-who ->
    [you] É a sua vez
   *[other] É a vez de { $player }
}; digite `esperar` se ninguém cortar.
todo-must-name-color = { $player } tem de escolher a cor.
todo-must-play-more = { $player } tem de jogar outra carta desse número.
todo-may-play-drawn = { $player } pode jogar a carta comprada.
todo-may-play-drawn-or-pass = { $player } pode jogar a carta comprada, se servir, ou passar.
todo-chance = Os robôs esperam: { $player-who ->
    [you] você
   *[other] { $player }
} pode { $commands }.
todo-in-next-deal = Você entra na próxima rodada.
todo-waiting-for-seat = Você entra assim que vagar um lugar.

todo-marked-card = uma carta marcada com *
todo-play-or-draw = Jogue { $cards }, ou digite `comprar`.
todo-play = Jogue { $cards }.
todo-draw = Nenhuma carta serve: digite `comprar`.
todo-play-or-keep = { $card } serve. Quer jogar? { $room ->
    [yes] Digite
   *[no] Responda
} `sim` ou `não`.
todo-play-drawn = { $card } serve, e você tem de `jogar`.
todo-pass = A carta não serve: digite `passar`.
todo-play-more = Continue com { $cards }.
todo-jump-in = Você pode `cortar` com { $cards }.
todo-color = Escolha a cor: { $colors }.
todo-color-to-draw = Escolha a cor; você compra até ela sair: { $colors }.
todo-take = Você tem de `comprar` { $count } { $count ->
    [1] carta
   *[other] cartas
}.
todo-take-or-stack = Você pode `comprar` { $count } { $count ->
    [1] carta
   *[other] cartas
} ou repassar com { $cards }.
todo-take-until = Você tem de `comprar` até sair { $color }.
todo-challenge = Ou `desafiar`: se { $player-who ->
    [you] você
   *[other] { $player }
} tinha algum { $color }, compra no seu lugar; se não, você compra { $more ->
    [yes] mais { $count }
   *[no] { $count }
}.
todo-challenge-unnamed = Ou `desafiar`: se quem jogou tinha algum { $color }, compra no seu lugar; se não, você compra { $more ->
    [yes] mais { $count }
   *[no] { $count }
}.

todo-tap-seat-back = Um robô está jogando por você. Toque na tela para voltar.
todo-tap-uno = Rápido, toque em UNO!
todo-tap-turn = { $player-who ->
    [you] Sua vez
   *[other] Vez de { $player }
}
todo-tap-play-or-draw = Sua vez! Toque numa carta levantada ou compre.
todo-tap-play = Sua vez! Toque numa carta levantada.
todo-tap-draw = Sua vez. Nenhuma carta serve: compre.
todo-tap-play-or-keep = A carta nova serve! Jogue ou passe.
todo-tap-play-drawn = A carta nova serve. Jogue!
todo-tap-pass = A carta nova não serve: passe.
todo-tap-play-more = Agora toque na próxima carta.
todo-tap-jump-in = Você pode cortar!
todo-tap-take = Compre { $count } { $count ->
    [1] carta
   *[other] cartas
}.
todo-tap-take-or-stack = Compre { $count } { $count ->
    [1] carta
   *[other] cartas
} ou repasse.
todo-tap-take-until = Compre até sair { $color }.
todo-tap-challenge = Ou desafie: se tinha { $color }, compra no seu lugar; se não, você compra { $more ->
    [yes] mais { $count }
   *[no] { $count }
}.

ask-color = Qual cor?
ask-who-draws = Quem compra?
ask-swap = Trocar com quem?
ask-card = Qual carta?
ask-move = Qual jogada?

look-peek = (espiando) { $answer }
look-refused = Recusado ({ $code }): { $error }
look-removed = Carta removida: { $card }.
look-hand-points = { $player }: { $cards } ({ $points } { $points ->
    [1] ponto
   *[other] pontos
})
look-no-moves = Não há jogada possível nesta visão.
look-cancelled = Nada foi jogado.
look-empty-log = O histórico está vazio.
look-card = { $card }: código de ação { $code }, valor { $value }
look-by-symbol = Por símbolo:
look-by-color = Por cor:
look-by-both = Pelos dois:
look-scores-single = Placar (rodada única): { $scores }
look-scores-rounds = Placar ({ $rounds } { $rounds ->
    [1] rodada
   *[other] rodadas
}): { $scores }
look-scores-target = Placar (até { $target }): { $scores }
look-scores-target-or-rounds = Placar (até { $target }, ou { $rounds } { $rounds ->
    [1] rodada
   *[other] rodadas
}): { $scores }
look-no-players = ninguém na mesa
look-rules = Regras: { $rules }, para { $least } a { $most } pessoas.
look-box-changed = A caixa foi alterada, e `caixa` mostra como ficou.

look-state = Rodada { $round }, fase { $phase ->
    [color] de escolher a cor
    [turn] de jogar
    [drawn] da carta comprada
    [more] de jogar mais
    [penalty] de penalidade
    [round-over] de fim de rodada
    [match-over] de fim de partida
   *[other] { $phase }
}, sentido { $direction ->
    [forward] normal
   *[reversed] inverso
}. Na mesa, { $card }; monte { $deck }, descarte { $discards }.
look-setup = Fase de preparo; monte { $deck }.
look-side = O lado { $side ->
    [light] claro
   *[dark] escuro
} está em jogo.
look-side-and-back = O lado { $side ->
    [light] claro
   *[dark] escuro
} está em jogo; o monte mostra { $card }.
look-row-out = { $points } { $points ->
    [1] ponto
   *[other] pontos
}, fora
look-row-count = { $points } { $points ->
    [1] ponto
   *[other] pontos
}, { $count } { $count ->
    [1] carta
   *[other] cartas
}
look-row-cards = { $points } { $points ->
    [1] ponto
   *[other] pontos
}, { $count } { $count ->
    [1] carta
   *[other] cartas
}: { $cards }
look-row-backs = versos: { $cards }
look-at-stake = Para comprar: { $count } { $count ->
    [1] carta
   *[other] cartas
}.
look-places = Colocação: { $players }.
look-exposed = Não gritou UNO: { $player }.
look-winner = Venceu a última rodada: { $player }.
look-champion = Venceu a partida: { $player }.

panel-face-reverse = Inv
panel-face-skip-everyone = PulaTd
panel-face-discard-all = DescTd
panel-face-reverse-draw-four = Inv+4
panel-face-roulette = Roleta
panel-face-shuffle-hands = Embar
panel-face-wild = Curinga
panel-face-any = livre

panel-top = Mesa: { $card }
panel-deck = Monte: { $count } { $count ->
    [1] carta
   *[other] cartas
}
panel-deck-back = Monte: { $count }, verso { $card }
panel-round-to = Rodada { $round }, até { $target } { $target ->
    [1] ponto
   *[other] pontos
}
panel-round-of = Rodada { $round } de { $rounds }

panel-counts = Cartas: { $counts }
panel-last-card = { $player } 1!
panel-last-card-no-call = { $player } 1 (não gritou)
panel-backs = { $player-who ->
    [you] Seus versos
   *[other] Versos de { $player }
}: { $cards }
panel-team = Equipe: { $player } com { $partners }
panel-partner = { $player-who ->
    [you] você
   *[other] { $player }
}
panel-hand = { $player-who ->
    [you] Sua mão
   *[other] Mão de { $player }
}
panel-own-hand = Sua mão
panel-near-mercy = Você tem { $count }; com { $limit }, está fora.
panel-call-now = { $room ->
    [yes] Digite
   *[no] Grite
} `uno` antes que alguém denuncie!
panel-catch = { $player } não gritou UNO: digite `denunciar`!
panel-multiples = Números iguais podem ir juntos: `{ $command }`.
panel-call-due = Junte `uno` à sua jogada, ou alguém pode denunciar você.
panel-or-enter = Ou aperte Enter para seguir.
panel-or-wait = Ou `esperar`.
panel-bots-held = Com Enter, os robôs continuam.

summary-places = Colocação: { $players }
summary-holds = { $player } tem { $cards }
summary-knocked-out = { $player } está fora
summary-knocked-out-points = { $player } está fora: { $points } { $points ->
    [1] ponto
   *[other] pontos
}
summary-points = { $points } { $points ->
    [1] ponto
   *[other] pontos
}
summary-sum = { $parts } = { $points } { $points ->
    [1] ponto
   *[other] pontos
}
summary-scorer = { $player } marca { $sum }.
summary-team-scorer = { $player-who ->
    [you] A sua equipe
   *[other] A equipe de { $player }
} marca { $sum }.
summary-eliminated = { $player } { $points } (fora)
summary-final = Placar final: { $scores }
summary-after-round = Placar após a rodada { $round } de { $rounds }: { $scores }
summary-first-to = Placar, vence quem chegar a { $target }: { $scores }
summary-lowest-wins = Placar, até { $target }, vence o menor: { $scores }
summary-out-at = Placar, sai quem chegar a { $target }: { $scores }
summary-review = `analisar` avalia as suas jogadas.
summary-review-named = `analisar NOME` avalia as jogadas de alguém.
summary-next-round = Enter começa a próxima rodada.
summary-rematch = `revanche` começa outra partida.

undone-list = Você desfez { $what }.
undone-play = { $player-who ->
    [you] a sua jogada
   *[other] a jogada de { $player }
} ({ $card })
undone-color = { $player-who ->
    [you] a sua escolha de cor
   *[other] a escolha de cor de { $player }
} ({ $color })
undone-draw = { $player-who ->
    [you] a sua compra
   *[other] a compra de { $player }
}
undone-pass = { $player-who ->
    [you] o fim da sua vez
   *[other] o fim da vez de { $player }
}
undone-uno = { $player-who ->
    [you] o seu grito de UNO
   *[other] o grito de UNO de { $player }
}
undone-catch = { $player-who ->
    [you] a sua denúncia
   *[other] a denúncia de { $player }
}
undone-challenge = { $player-who ->
    [you] o seu desafio
   *[other] o desafio de { $player }
}
undone-leave = { $player-who ->
    [you] a sua saída
   *[other] a saída de { $player }
}
undone-wait = a espera
undone-with-replies = { $item } (e { $count } { $count ->
    [1] jogada
   *[other] jogadas
} depois)
undone-game = a troca de jogo
undone-deal = a distribuição das cartas
undone-abandon = o fim da partida
undone-seating = a mudança de lugares
undone-arrangement = a preparação
undone-rules = a mudança de regras
undone-seed = a nova semente
undone-bots = o liga e desliga dos robôs
undone-repeat = um grito repetido
undone-earlier = { $count ->
    [1] { $count } comando anterior
   *[other] { $count } comandos anteriores
}
