### Model-written translation of ../en/events.ftl.

event-cut = { $player } tira { $card } para ver quem dá as cartas.
event-round-started = Rodada { $round }. { $player } dá as cartas.
event-holds = { $player } tem { $cards }.
event-buried = { $card } não pode abrir a rodada e vai para baixo do monte.
event-first-card = A primeira carta é { $card }.

event-color-named = { $player } escolhe { $color }.
event-jumped-in = { $player } corta!
event-played = { $player } joga { $card }.
event-drew-cards = { $player } compra { $cards }.
event-drew-count = { $player } compra { $count ->
    [1] uma carta
   *[other] { $count } cartas
}.
event-drew-nothing = { $player } não compra nada, pois as cartas acabaram.
event-drew-misfit = { $player } compra { $count ->
    [1] { $cards }, que não serve
   *[other] { $cards }, e nenhuma serve
}.
event-passed = { $player } passa a vez.
event-uno = { $player } grita UNO!
event-exposed = { $player } não gritou UNO.
event-caught = { $player } denuncia { $other-who ->
    [you] você
   *[other] { $other }
} por não gritar UNO.
event-challenged = { $player } desafia { $other-who ->
    [you] você
   *[other] { $other }
}: { $guilty ->
    [yes] era blefe
   *[no] não era blefe
}.
event-challenged-shown = { $player } desafia { $other-who ->
    [you] você
   *[other] { $other }
}: { $guilty ->
    [yes] era blefe
   *[no] não era blefe
}. { $other } mostra { $cards }.
event-left = { $player } sai e devolve { $count } { $count ->
    [1] carta
   *[other] cartas
}.
event-joined = { $player } entra na partida.

event-skipped = { $player } perde a vez.
event-skipped-all = Todos os outros perdem a vez, e { $player-who ->
    [you] você
   *[other] { $player }
} joga de novo.
event-reversed = O jogo agora segue no sentido { $direction ->
    [forward] normal
   *[reversed] inverso
}.
event-direction-changed = O jogo muda de sentido.
event-threatened = { $player } tem { $count } { $count ->
    [1] carta
   *[other] cartas
} para comprar.
event-threatened-until-color = { $player } tem de comprar até sair essa cor.
event-swapped = { $player } troca de mão com { $other-who ->
    [you] você
   *[other] { $other }
}.
event-rotated = Cada mão passa para quem vem depois.
event-shuffled = Todas as mãos são embaralhadas juntas e redistribuídas.
event-received = { $player } recebe { $cards }.
event-discarded = { $player } descarta { $card } junto.
event-revealed = { $player } vira { $card }.
event-turned-over = Tudo vira para o lado { $side ->
    [light] claro
   *[dark] escuro
}. A carta da mesa é { $card }.
event-refilled = O descarte repõe o monte com { $count } { $count ->
    [1] carta
   *[other] cartas
}.

event-round-won = { $player } vence a rodada.
event-blocked-no-cards = Ninguém jogou nem comprou: a rodada travou.
event-blocked-turn-limit = Chegou o limite de turnos: a rodada travou.
event-scored = { $player } marca { $points } { $points ->
    [1] ponto
   *[other] pontos
} e fica com { $total }.
event-placed = { $player } bate e fica em { $place }º lugar.
event-knocked-out = { $player } está fora da rodada, com { $count } { $count ->
    [1] carta
   *[other] cartas
}.
event-eliminated = { $player } está fora da partida.
event-match-drawn = A partida termina sem que ninguém vença.
event-match-won = { $player } vence a partida!
event-match-won-by-team = { $player-who ->
    [you] A sua equipe
   *[other] A equipe de { $player }
} vence a partida!

notice-rules = Regras: { $rules }.
notice-rules-changed = Regras: { $rules }, com { $changes }.
notice-rules-replace = Isso substitui o que estava ajustado em { $options }.
notice-cards-help = `ajuda` conta o que cada carta faz.
notice-option = A opção { $option } é { $value }.
notice-box-dropped = Suas mudanças na caixa foram desfeitas.
notice-seeded = O monte foi embaralhado com a nova semente.

notice-seated = Na mesa: { $players }.
notice-left = { $player } sai.
notice-joined = { $player } entra.
notice-renamed = { $player } agora se chama { $other }.
notice-dealer = { $player } vai dar as cartas.
notice-dealer-by-cut = Quem tirar a carta mais alta dá as cartas.
notice-bot-plays = O robô { $bot } joga por { $player-who ->
    [you] você
   *[other] { $player }
}.
notice-human-plays = Uma pessoa joga por { $player-who ->
    [you] você
   *[other] { $player }
}.
notice-bots-on = Os robôs estão ligados.
notice-bots-held = Os robôs estão em pausa.
notice-view-of = Visão: { $player }.
notice-view = Visão: { $view ->
    [all] tudo
    [public] pública
    [turn] de quem tem a vez
   *[other] { $view }
}.

notice-hand = { $player } vai ter { $count } { $count ->
    [1] carta
   *[other] cartas
}.
notice-hand-replaced = { $player } agora vai ter { $count } { $count ->
    [1] carta
   *[other] cartas
}; a mão anterior foi para baixo do monte.
notice-top = A primeira carta será { $card }.
notice-score = { $player } vai começar com { $points } { $points ->
    [1] ponto
   *[other] pontos
}.
notice-detail = O campo `{ $field }` da posição foi definido.
notice-deck = O monte tem { $count } { $count ->
    [1] carta
   *[other] cartas
}.
notice-reset = A mesa está limpa.

notice-pace = Os robôs esperam { $ms } ms antes de cada jogada.
notice-sort = As mãos são ordenadas por { $order ->
    [color] cor
   *[number] número
}.
notice-name = No próximo `novo`, você joga como { $name }.
notice-undone = { $count ->
    [1] { $count } comando desfeito
   *[other] { $count } comandos desfeitos
}.
notice-saved = Jogo salvo em { $file }.
notice-loaded = Jogo carregado de { $file }.

notice-fault-start = O programa que joga por { $player-who ->
    [you] você
   *[other] { $player }
} não iniciou.
notice-fault-timeout = O programa que joga por { $player-who ->
    [you] você
   *[other] { $player }
} falhou (tempo esgotado); random termina a rodada.
notice-fault-crash = O programa que joga por { $player-who ->
    [you] você
   *[other] { $player }
} falhou (fechou sozinho); random termina a rodada.
notice-fault-malformed = O programa que joga por { $player-who ->
    [you] você
   *[other] { $player }
} falhou (resposta malformada); random termina a rodada.
notice-fault-illegal = O programa que joga por { $player-who ->
    [you] você
   *[other] { $player }
} falhou (jogada inválida); random termina a rodada.
notice-timed-out = { $player-who ->
    [you] O seu tempo acabou.
   *[other] O tempo de { $player } acabou.
}
notice-interrupted = Os robôs pararam; com `bots ligar` eles continuam.
notice-interrupted-enter = Os robôs pararam; com Enter eles continuam.
