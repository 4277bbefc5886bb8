### Model-written translation of ../en/refusals.ftl.

error-with-fix = { $cause }; { $fix }
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
error-did-you-mean = você quis dizer `{ $near }`?

refusal-example-fix = digite, por exemplo, `{ $command }`
refusal-round-over-fix = `próxima` começa outra
refusal-match-over-fix = `revanche` começa outra
refusal-out-of-match = { $player-who ->
    [you] você
   *[other] { $player }
} está fora da partida
refusal-out-of-round = { $player-who ->
    [you] você
   *[other] { $player }
} está fora desta rodada e volta na próxima
refusal-last-card = não vale bater com { $card }
refusal-nothing-to-follow = nada pode ir junto com { $card }
refusal-nothing-to-follow-fix = `e` serve para um número comum, jogado na sua vez e não recém-comprado, se houver outro igual na mão
refusal-may-not-challenge = só quem vem depois, { $player-who ->
    [you] você
   *[other] { $player }
}, pode desafiar
refusal-whose-turn = { $player-who ->
    [you] é a sua vez
   *[other] é a vez de { $player }
}
refusal-wait-fix = espere a sua vez chegar
refusal-wild-jump-in-fix = curinga nunca corta
refusal-late-jump-in-fix = é tarde demais para cortar nesta carta
refusal-unlike-jump-in-fix = só uma carta idêntica à da mesa corta
refusal-next-names-color = quem vem depois escolhe a cor de { $card }
refusal-no-color-fix = tire a cor
refusal-no-color-to-name-fix = para jogar uma carta, escreva como `{ $command }`, com a cor depois se for curinga
refusal-card-not-held = { $card } não está { $player-who ->
    [you] na sua mão
   *[other] na mão de { $player }
}
refusal-no-match = { $card } não combina com { $top }
refusal-answer-first = primeiro é preciso responder a { $top }
refusal-at-stake = há { $count ->
    [1] uma carta
   *[other] { $count } cartas
} para comprar
refusal-bluff = quem tem a cor da mesa não pode jogar { $wild }
refusal-nothing-to-pass = você só pode passar depois de comprar
refusal-color-needed = { $cause }: { $colors }
refusal-aim-needed = { $card } vai contra { $players }
refusal-swap-needed = { $card } troca de mão com { $players }
refusal-bad-target-fix = escolha { $players }
refusal-no-swap = aqui { $card } não troca mãos
refusal-no-swap-fix = tire o nome
refusal-no-call-fix = grite na jogada que deixa uma carta só, como em `vermelho 5 uno`
refusal-no-one-exposed-fix = ninguém esqueceu o UNO
refusal-no-challenge = não há o que desafiar
refusal-no-challenge-fix = para isso, alguém tem de esquecer o UNO
refusal-no-challenge-wild-fix = para isso, é preciso um { $wild } ou um UNO esquecido
refusal-nothing-to-wait-for = não há denúncia nem corte para deixar passar
refusal-may-not-catch = só quem vem depois, { $player-who ->
    [you] você
   *[other] { $player }
}, pode denunciar agora
refusal-self-catch = você não pode se denunciar, mas pode gritar `uno`
refusal-self-catch-fix = outra pessoa digita `{ $name }: denunciar`

refusal-options-fix = você pode { $options }
refusal-option-play = jogar { $cards }
refusal-option-draw = comprar
refusal-option-draw-penalty = comprar as cartas
refusal-option-draw-to-color = comprar até sair a cor
refusal-option-pass = passar
refusal-option-challenge = desafiar

objection-not-started = as cartas ainda não foram dadas
objection-not-started-fix = tente `novo`, ou `jogadores` e `começar`
objection-not-started-room-fix = quem lidera a sala dá as cartas com `começar`
objection-lacks-colon = faltam os dois-pontos depois do nome
objection-lacks-colon-fix = escreva `{ $name }: { $command }`
objection-not-seated = você ainda não recebeu cartas
objection-not-seated-advice = espere a próxima rodada
objection-not-in-a-room = ninguém pode usar `{ $command }` em uma sala
objection-not-in-a-room-fix = `ajuda comandos` lista o que dá para fazer
objection-other-form-fix = escreva `{ $command }`
objection-prompt-only = este comando só funciona digitado no terminal
objection-unknown-topic = não há ajuda sobre `{ $topic }`
objection-unknown-topic-fix = `ajuda comandos` lista os comandos
objection-bots-seat = um robô está jogando por { $player-who ->
    [you] você
   *[other] { $player }
}, então ninguém mais fala por esse lugar
objection-anothers-hand = { $player-who ->
    [you] você
   *[other] { $player }
} não pode ver a mão de outra pessoa
objection-anothers-hand-watcher = quem assiste não pode ver a mão de ninguém
objection-hidden-hand = esta visão esconde essa mão
objection-hidden-hand-fix = `{ $name }: dica` pergunta em nome de quem tem a mão
objection-watcher = quem assiste só pode olhar
objection-watcher-fix = `entrar NOME` ocupa um lugar
objection-watcher-advice = primeiro entre no jogo
objection-host-only = só { $player-who ->
    [you] você
   *[other] { $player }
}, líder da sala, pode fazer isso
objection-host-only-advice = peça a essa pessoa
objection-table-only = { $player-who ->
    [you] você
   *[other] { $player }
} só pode jogar e olhar
objection-table-only-watcher = quem assiste só pode jogar e olhar
objection-table-only-fix = este comando é de quem comanda a mesa

objection-several-moves = isso pode ser { $commands }
objection-several-moves-fix = diga qual
objection-no-such-card = nenhuma carta assim pode ser jogada agora
objection-cannot-jump-in = só se corta fora da vez, com uma carta idêntica à da mesa
objection-no-jumping-in = nestas regras não vale cortar
objection-who-jumps-in = diga quem corta, como em `Ana: cortar`
objection-nothing-to-hint = não há jogada a fazer agora, então não há dica
objection-no-round-over = só dá para analisar uma rodada depois que ela acaba
objection-whose-review = a rodada de quem? digite `analisar NOME`
objection-not-dealt-in = { $player-who ->
    [you] você
   *[other] { $player }
} não jogou a rodada { $round }
objection-two-callers = duas pessoas podem gritar UNO
objection-two-callers-fix = digite `{ $late }: uno` ou `{ $early }: uno`
objection-who-leaves = não é a vez de ninguém
objection-who-leaves-fix = diga quem sai, como em `Ana: desistir`
objection-whose-hand = diga de quem é a mão, como em `mão Ana`
objection-already-started-room = as cartas já foram dadas, e os ajustes ficam fixos até o fim da partida
objection-already-started-room-fix = `próxima` começa uma rodada, e `revanche`, outra partida
objection-already-started = as cartas já foram dadas, e este é um comando de preparo
objection-already-started-fix = `limpar` esvazia a mesa para isso
objection-hands-hidden = as mãos só são mostradas no fim da rodada
objection-hands-hidden-fix = `mão` mostra a sua
objection-no-multiples = nestas regras se joga uma carta por vez
objection-no-multiples-fix = `ajustar multiples on` permite mais
objection-two-challenges = há dois desafios possíveis
objection-two-challenges-fix = digite `desafiar uno` ou `desafiar quatro`
objection-nothing-drawn = nenhuma carta acabou de ser comprada
objection-nothing-drawn-fix = diga a carta, como em `jogar vermelho 5`
objection-not-exposed = { $player-who ->
    [you] você
   *[other] { $player }
} não esqueceu o UNO
objection-no-penalty = não há penalidade para aceitar
objection-no-penalty-fix = `comprar` pega uma carta
objection-nothing-to-undo = não há o que desfazer
objection-too-few-to-undo = só dá para desfazer { $count } { $count ->
    [1] comando
   *[other] comandos
}
objection-expectation-failed = o esperado era `{ $expected }`, mas o jogo tem `{ $actual }`

objection-still-playing = { $player-who ->
    [you] o seu lugar
   *[other] o lugar de { $player }
} ainda está em jogo
objection-still-playing-fix = `expulsar` libera o lugar, e `humano` assume o de um robô
objection-has-left = { $player-who ->
    [you] você
   *[other] { $player }
} saiu da partida
objection-has-left-fix = `entrar { $name }` traz essa pessoa de volta
objection-too-many-players = cabem no máximo { $most } pessoas na mesa, e não { $asked }
objection-duplicate-name = { $player-who ->
    [you] você
   *[other] { $player }
} já está na mesa
objection-duplicate-name-fix = os nomes não podem diferir só nas maiúsculas
objection-look-alike = este nome parece { $player-who ->
    [you] o seu
   *[other] o de { $player }
}
objection-look-alike-advice = escolha um que não confunda
objection-invisible-name = o nome precisa ter algo visível
objection-unknown-player = ninguém aqui se chama { $name }
objection-no-players-fix = `jogadores` põe pessoas na mesa
objection-near-player-fix = você quis dizer { $name }?
objection-unknown-player-fix = quem joga: { $players }
objection-unknown-level = `{ $word }` não é um modo de jogo nem um tipo de robô
objection-unknown-level-fix = `novo` aceita { $words }
objection-unknown-bot = não existe o robô `{ $word }`
objection-unknown-bot-listed = { $cause }, e `--bot NOME=COMANDO` adiciona um

objection-long-position = uma linha desta posição teria mais de { $most } bytes
objection-long-position-fix = dê nomes mais curtos às suas cartas
objection-word-taken = `{ $word }` tem outro sentido nos comandos, então nenhuma carta pode ter esse nome
objection-word-taken-advice = escolha outro nome
objection-would-unseat = isso tiraria da mesa { $player-who ->
    [you] você
   *[other] { $player }
}, que já tem mão, pontos ou a vez de dar as cartas
objection-would-unseat-fix = use `limpar` antes
objection-would-rebuild-deck = isso refaria o monte, que já foi editado ou usado
objection-would-rebuild-deck-fix = dê este comando antes, ou use `limpar`
objection-no-position = o monte não tem a posição { $index }
objection-no-position-fix = use de 0 a { $last }
objection-empty-deck-fix = o monte está vazio
objection-fixed-box-advice = primeiro escolha outras regras
objection-effect-not-last-advice = deixe-o por último, e use só um desse tipo
objection-effect-reserved-fix = `ajuda efeitos` lista os outros
objection-unknown-kind-fix = `define` cria uma carta que faz o mesmo
objection-not-in-box-fix = `caixa` lista os tipos, e `copies` traz os de outra caixa
objection-too-many-cards-advice = primeiro tire algumas

seating-name-taken = alguém aqui já tem esse nome
seating-name-taken-advice = escolha outro
seating-playing-fix = escolha outro nome
seating-take-over-fix = `humano` assume o lugar de um robô
seating-join-rematch-fix = `revanche` começa outra, em que dá para entrar
seating-eliminated-fix = `revanche` traz todo mundo de volta
seating-full-advice = quem lidera a sala pode tirar alguém
seating-next-deal-advice = espere a próxima rodada
seating-next-match-advice = espere a próxima partida

seating-no-players-fix = ponha gente na mesa com `jogadores Ana Beto Caio`, ou tente `novo`
seating-one-player-fix = `entrar NOME` põe mais alguém na mesa
seating-classic-players-fix = digite antes `regras official`, que aceita de 2 a 10
seating-many-players-fix = `expulsar NOME` libera um lugar
seating-team-size-fix = `entrar NOME` põe mais alguém, ou digite `ajustar teams off`
seating-team-exits-fix = digite `ajustar teams off`, ou `ajustar places off` e `ajustar mercy 0`
seating-team-scoring-fix = digite `ajustar scoring winner` ou `ajustar teams off`
seating-small-box-fix = `copies 5 = 2` adiciona cartas de número, e `ajustar hand-size N` distribui menos
seating-small-deck-fix = `ajustar hand-size N` distribui menos, e `deck add` cria mais
seating-position-fix = digite essa linha de novo, ou use `desfazer`
seating-not-in-deck-fix = `deck add` cria outra
seating-round-in-play-fix = `próxima` dá as cartas quando ela acabar
seating-match-over-fix = `revanche` começa outra
seating-rule-fix = `regras` lista as opções
seating-too-many-cards-fix = `deck remove` abre espaço
seating-needs-colors = uma carta da caixa precisa de cores, e nenhuma carta tem cor
seating-needs-colors-fix = `copies TIPO = N` adiciona algumas, ou tira essa carta
seating-needs-colors-advice = adicione cartas coloridas, ou tire essa carta

seating-room-few-players-fix = espere os amigos, ou adicione um robô com `robô Ada fácil`
seating-room-few-players-advice = convide alguém, ou adicione um robô
seating-room-many-players-fix = use `expulsar` em alguém, ou escolha outras `regras`
seating-room-many-players-advice = tire alguém, ou escolha outras regras
seating-room-team-size-fix = adicione um robô com `robô Ada fácil`, ou digite `ajustar teams off`
seating-room-team-size-advice = adicione um robô, ou jogue sem equipes
seating-room-team-rules = equipes pedem a pontuação normal, sem colocações nem eliminações
seating-room-team-rules-fix = digite `ajustar teams off`
seating-room-team-rules-advice = jogue sem equipes
seating-room-few-cards-fix = `ajustar hand-size N` distribui menos cartas
seating-room-few-cards-advice = distribua menos cartas, ou ponha mais na caixa
