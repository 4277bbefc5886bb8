### Model-written translation of ../en/page.ftl.

page-language = Idioma
page-your-name = Seu nome
page-join = Entrar
page-cancel = Cancelar
page-close = Fechar
page-rules = Regras
page-cards = { $count } { $count ->
    [1] carta
   *[other] cartas
}
page-points-short = { $count } { $count ->
    [1] pt
   *[other] pts
}
page-seconds-short = { $count } s
page-percent = { $number }%
page-quoted = “{ $text }”
page-sentence = { $clause }.

page-welcome = Vamos jogar UNO
page-join-room = Entrar na sala { $code }
page-play-bots = Jogar contra robôs
page-open-room = Abrir uma sala para amigos
page-enter-code = Ou digite o código da sala
page-watch = Só assistir
page-another-game = Outro jogo
page-earlier-games = Jogos anteriores
page-carry-on = Continuar como { $name }
page-room-code = Sala { $code }
page-need-code = Digite o código da sala ou escolha outro jeito de jogar.
page-need-name = Primeiro digite o seu nome.
page-default-name = Visitante
page-practice = Regras: { $set }, robôs: { $level } · Mudar
page-practice-title = Contra robôs
page-practice-bots = Robôs
page-set-classic = Clássico
page-set-official = Oficial
page-set-simple = Simples
page-set-party = Festa
page-set-no-mercy = No Mercy
page-set-flip = Flip
page-level-easy = fácil
page-level-medium = médio
page-level-hard = difícil
page-level-expert = craque

page-connecting = Conectando ao jogo…
page-unreachable = O servidor não responde. Ele ainda está ligado?
page-room-gone = Essa sala fechou, ou o seu lugar não existe mais.
page-not-through = Isso ainda não chegou…
page-offline-sent = Sem conexão agora. Quando ela voltar, veja se deu certo.
page-offline-unsent = Sem conexão agora. Tente de novo quando ela voltar.
page-stale = Alguém chegou antes. Olhe de novo.
page-after-kicked = Você pode começar o seu próprio jogo aqui.
page-after-replaced = Continue aqui para pegá-lo de volta.
page-after-room-closed = Você pode abrir outra aqui.
page-after-gone = Peça o link a quem lidera a sala, ou comece um jogo aqui.

page-show-room = Sala
page-show-chat = Chat
page-sound = Som e vibração
page-round = Rodada { $round }
page-watching = assistindo
page-your-turn = Sua vez!
page-their-turn = Vez de { $name }
page-bot-plays-for-you = Robô joga por você

page-now-host = Agora você é líder da sala.
page-queued = { $name } entra na próxima rodada. Em Sala, você pode dar as cartas já.
page-rematch-asked = { $name } quer recomeçar. Você pode aceitar em Sala.

page-players = Jogadores
page-note-you = você
page-note-host = líder
page-note-acting-host = líder por ora
page-note-away = ausente
page-note-waiting = esperando
page-note-bot = robô { $level }
page-bot-kind = Tipo de robô
page-add-bot = Adicionar robô
page-admit = Dar cartas já
page-let-bot-play = Deixar um robô jogar
page-make-host = Tornar líder
page-remove-bot = Remover
page-send-out = Tirar da sala
page-host-keeps-seat = { $name } é líder da sala e mantém o lugar
page-ask-lock = Trancar a sala, para { $name } não voltar?
page-lock = Trancar
page-watching-locked = Você está assistindo. A sala foi trancada.
page-watching-full = Você está assistindo. A sala está cheia.
page-take-seat = Entrar no jogo

page-invite = Convidar amigos
page-qr = QR code do link
page-scan = Escaneie aqui ou digite o código
page-link = Link da sala
page-copy = Copiar
page-copied = Link copiado.
page-room = Sala
page-clock = Tempo por turno
page-clock-off = Sem limite
page-clock-seconds = { $count } { $count ->
    [1] segundo
   *[other] segundos
}
page-clock-minutes = { $count } { $count ->
    [1] minuto
   *[other] minutos
}
page-pace = Ritmo dos robôs
page-pace-slow = Lento
page-pace-normal = Normal
page-pace-fast = Rápido
page-hints = Dicas
page-hints-off = Desligadas
page-hints-on = Ligadas
page-newcomers = Quem chega
page-newcomers-welcome = Pode entrar
page-newcomers-locked = Não entra
page-need-number = { $title }: digite um número inteiro de { $least } a { $most }.
page-leave-room = Sair da sala
page-ask-leave = Sair da sala e deixar o seu lugar?
page-leave = Sair
page-start-over = Recomeçar
page-ask-start-over = Encerrar esta partida e começar outra?
page-agree-start-over = Aceitar recomeçar
page-others-must-agree = Os outros precisam aceitar recomeçar.
page-start = Começar o jogo
page-back-to-game = Voltar ao jogo
page-waiting-to-start = Esperando { $name } começar…

page-game = Jogo
page-match = Partida
page-match-points = Até { $count } { $count ->
    [1] ponto
   *[other] pontos
}
page-match-one-round = Uma rodada
page-house-rules = Regras da casa
page-more-rules = Mais regras da casa
page-more-rules-changed = Mais regras da casa ({ $count } { $count ->
    [1] alterada
   *[other] alteradas
})
page-rules-dropped = Estas regras têm um ajuste próprio para { $titles }.
page-box-dropped = Suas mudanças nas cartas foram desfeitas.
page-how-to-play = Como jogar
page-how-to-win = Vence quem ficar sem cartas primeiro. Na sua vez, toque em uma carta levantada ou compre uma.
page-how-to-call = Toque em { $call } antes de ficar com uma carta só, ou alguém pode denunciar você.

page-own-cards = Crie suas cartas
page-box-name = Nome da carta
page-box-name-hint = Nome
page-box-colors = Cores
page-box-each-color = De cada cor
page-box-effect-1 = O que ela faz
page-box-effect-2 = Segundo efeito
page-box-effect-3 = Terceiro efeito
page-box-effect-4 = Quarto efeito
page-box-effect-number = { $effect }: N
page-box-and-then = E depois…
page-box-put = Pôr na caixa
page-box-how-to-change = Para mudar o que uma carta sua faz, ponha-a de novo com o mesmo nome.
page-box-need-name = Dê à carta um nome só de letras.
page-box-added = “{ $card }” está na caixa.
page-box-card = Carta
page-box-then = { $first }, depois { $next }
page-box-no-effect = Sem efeito
page-box-copies = Cópias
page-box-copies-each = Cópias de cada cor
page-box-points = Pontos

page-call = UNO!
page-catch = Peguei!
page-draw = Comprar
page-draw-count = Comprar { $count }
page-pass = Passar
page-challenge = Desafiar
page-hint = Dica
page-take-back = Voltar ao meu lugar

page-deck = Monte { $count }
page-new-card = NOVA
page-tag-place = { $place }º lugar
page-tag-out = fora
page-tag-bot-plays = robô joga
page-tag-away = ausente
page-tag-partner = sua equipe
page-tag-bot = robô
page-tag-no-call = não gritou!
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [1] carta
   *[other] cartas
}, { $points } { $points ->
    [1] ponto
   *[other] pontos
}
page-seat-backs = { $facts }. Os versos são estes:

page-table = A mesa
page-ring = Os jogadores
page-hand = Sua mão
page-top-card = Carta da mesa
page-color-in-force = Cor:
page-after-count = { $count ->
    [1] carta
   *[other] cartas
}
page-after-stake = cartas para comprar
page-on-turn = tem a vez
page-clockwise = O jogo segue no sentido horário
page-anticlockwise = O jogo segue no sentido anti-horário

page-bubble-uno = UNO!
page-bubble-caught = Não gritou!
page-bubble-skipped = Perdeu a vez
page-bubble-jumped-in = Cortou!
page-bubble-knocked-out = Fora!
page-bubble-timed-out = Demorou
page-bubble-swapped = Trocou!
page-bubble-bluff = Blefe!
page-bubble-no-bluff = Sem blefe

page-ask-more = Jogar mais um { $kind } junto?
page-one-more = Sim, mais um
page-no-more = Não, só isso
page-ask-color = Qual cor?
page-ask-who-draws = Quem compra?
page-ask-swap = Trocar de mão com quem?
page-no-one = Ninguém
page-too-late = Tarde demais para essa carta
page-cannot-draw = Você não pode comprar agora.
page-cannot-play = Essa não.
page-wait-for-turn = Espere a sua vez.
page-hint-equal = Outra boa opção: { $move }.
page-held-bluff = Era blefe! { $name } tinha estas:
page-held-no-bluff = Não era blefe. { $name } tinha estas:

page-kind-skip = pular
page-kind-skip-all = pular todos
page-kind-reverse = inverter
page-kind-discard-all = descartar tudo
page-kind-flip = virar
page-kind-roulette = roleta
page-kind-swap = trocar
page-kind-shuffle = embaralhar
page-spoken-draw = mais { $count }
page-spoken-draw-color = comprar cor
page-sign-wild = C
page-caption-skip-all = PULA TODOS
page-caption-reverse = INVERTER
page-caption-discard-all = JOGA TUDO
page-caption-flip = VIRAR
page-caption-roulette = ROLETA
page-caption-swap = TROCAR
page-caption-shuffle = EMBARALHAR
page-caption-color = COR

page-scores = Placar
page-no-one-wins-match = Ninguém venceu a partida
page-no-one-wins-round = Ninguém venceu a rodada { $round }
page-you-win-match = Você venceu a partida!
page-you-win-round = Você venceu a rodada { $round }!
page-team-wins-match = Sua equipe venceu a partida!
page-team-wins-round = Sua equipe venceu a rodada { $round }!
page-wins-match = { $name } venceu a partida
page-wins-round = { $name } venceu a rodada { $round }
page-last-at-table = Só sobrou você na mesa
page-ending-last-in = Todos os outros estavam fora da rodada.
page-ending-blocked = A rodada não pôde continuar.
page-ending-others-left = A partida acabou porque os outros saíram.
page-ending-abandoned = A partida acabou quando tiraram alguém da sala.
page-goal-points = O jogo vai até { $points } { $points ->
    [1] ponto
   *[other] pontos
}{ $best ->
    [low] ; quanto menos pontos, melhor.
   *[high] .
}
page-goal-rounds = O jogo vai até { $rounds } { $rounds ->
    [1] rodada
   *[other] rodadas
}{ $best ->
    [low] ; quanto menos pontos, melhor.
   *[high] .
}
page-goal-both = O jogo vai até { $points } { $points ->
    [1] ponto
   *[other] pontos
} ou { $rounds } { $rounds ->
    [1] rodada
   *[other] rodadas
}{ $best ->
    [low] ; quanto menos pontos, melhor.
   *[high] .
}
page-column-player = Nome
page-column-round = Rodada
page-column-total = Total
page-place = { $place }º lugar
page-went-out = Bateu
page-knocked-out = Fora da rodada
page-left = Saiu
page-out-of-match = Fora da partida
page-waiting-for-seats = Esperando para entrar: { $names }
page-waiting-to-deal = Esperando { $name } dar as cartas…
page-next-round = Próxima rodada
page-go-to-room = Ir para a sala
page-play-again = Jogar de novo
page-other-rules = Outras regras
page-review = Analisar

page-reviewing = Olhando as suas jogadas…
page-chance-round = Sua chance de vencer a rodada
page-chance-match = Sua chance de vencer a partida
page-review-top = Sobre
page-review-hand = com
page-retry = Tentar de novo

page-side = Histórico e chat
page-log = Histórico
page-chat = Chat
page-chat-hint = Diga alguma coisa
page-chat-needs-seat = Entre no jogo para conversar
page-command = Comando
page-command-hint = Um comando, ou ajuda
page-say = Enviar
page-run = Executar
page-question = { $question } { $answers }?
