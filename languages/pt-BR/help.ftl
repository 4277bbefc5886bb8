### Model-written translation of ../en/help.ftl.

help-aim =
    Vence quem jogar todas as cartas primeiro.
    Siga a cor ou o símbolo da mesa, jogue um Curinga ou compre.
help-standard-cards = Pular tira a vez de quem vem depois, +2 e +4 fazem comprar, e Inverter muda o sentido.
help-how-to-play =
    Grite UNO na penúltima carta; se denunciarem, você compra.
    Quem vence marca os pontos das cartas dos outros.
      vermelho 5      joga essa carta
      curinga azul    joga um Curinga e escolhe azul
      verde 5 uno     joga e grita UNO
      comprar         compra uma carta
      denunciar       denuncia um UNO esquecido
      desafiar        diz que um +4 é blefe
help-basics = Digite uma carta, como `vermelho 5`, ou `comprar`. Junte `uno` à penúltima carta.
help-more-for-the-table =
    `novo` começa um jogo contra robôs, e `novo fácil` pega mais leve.
    Mais: `ajuda comandos`, `ajuda cartas`, `ajuda robôs`, `regras`.
help-more-for-a-player = Mais: `ajuda comandos`, `ajuda cartas`, `mão`, `regras`.

help-commands = Todos os comandos:
help-group-moves = Jogadas
help-group-looking = Ver
help-group-flow = Partida
help-group-setup = Preparo
help-group-room = Sala
help-group-yours = Pessoal
help-group-scripts = Scripts

help-not-in-a-room = Ninguém pode usá-lo em uma sala.
help-for-the-host = É só para quem lidera a sala.
help-for-the-table = É só para quem comanda a mesa.
help-only-at-the-prompt = Só funciona digitado no terminal.
help-examples = Por exemplo: { $examples }

help-bots = Os níveis dos robôs:
help-bots-with-example = Os níveis dos robôs, como em `novo fácil`:
help-bots-for-experiments = Para experimentos há também `random`, `basic` e `simple`.
help-rule-set = O modo { $set } é para { $least } a { $most } pessoas.
help-option = { $option } (agora { $value })
help-option-to-set = ajustar { $option } VALOR (agora { $value })
help-option-range = Aceita de { $least } a { $most }.
help-choices-sets = `regras MODO` aceita { $sets }.
help-choices-options = `ajustar OPÇÃO VALOR` aceita estas, e `ajuda OPÇÃO` explica cada uma:

card-help-writing = Uma carta é uma cor e um símbolo, em qualquer ordem, com ou sem acentos:
card-help-examples =
    vermelho 5           5 vermelho, cinco vermelho
    azul pular           pular azul, bloqueio azul
    verde inverter       inverter verde, inverte verde
    amarelo +2           +2 amarelo, amarelo comprar duas
    curinga azul         coringa azul, azul curinga
    curinga +4 vermelho  +4 vermelho, curinga mais quatro vermelho
card-help-examples-no-mercy = vermelho 5, vermelho +4, azul pular todos, verde descartar tudo, curinga +10 vermelho, +6 azul, roleta
card-help-examples-flip = vermelho 5, amarelo +1, verde virar, +2 azul, turquesa 5, rosa +5, roxo pular todos, curinga comprar cor laranja

card-help-standard-box = As cartas da caixa normal:
card-help-no-mercy-box = As cartas do No Mercy:
card-help-changed-box = As cartas desta caixa:
card-help-light-side = O lado claro do Flip:
card-help-dark-side = O lado escuro do Flip:
card-help-backs = Você vê o verso das cartas dos outros e do monte, mas nunca o das suas.
card-help-mercy = Quem comprar até ter { $count } { $count ->
    [1] carta
   *[other] cartas
} está fora da rodada.

card-help-fits = Serve em carta da mesma cor ou do mesmo símbolo.
card-help-wild-fits = Serve em qualquer carta.
card-help-name-color = Você escolhe a cor.
card-help-challenge = Pode ser desafiada.
card-help-rebound = Inverte; quem vem depois compra { $count } (jogando a dois, você).
card-help-nothing = Não faz mais nada.
card-help-reverse = O jogo muda de sentido.
card-help-others-draw = Todos os outros compram { $count }.
card-help-target-draws = Quem você escolher compra { $count }.
card-help-you-draw = Você compra { $count }.
card-help-swap = Você troca de mão com alguém.
card-help-rotate = Cada mão passa para quem vem depois.
card-help-shuffle = Todas as mãos são embaralhadas juntas.
card-help-discard-color = Todas as suas cartas dessa cor vão junto.
card-help-next-draws = Quem vem depois compra { $count }.
card-help-next-draws-until-color = Quem vem depois compra até sair a sua cor.
card-help-skip = Quem vem depois perde a vez.
card-help-skip-several = As próximas { $count } pessoas perdem a vez.
card-help-again = Você joga de novo.
card-help-roulette = Quem vem depois escolhe uma cor e compra até ela sair.
card-help-flip = Todas as cartas viram.

card-help-define = `define` dá a uma carta até { $most } efeitos, com `then` entre eles. Eles acontecem nessa ordem.
card-help-define-last = A carta também pode ter um destes, por último:

card-help-box-size = A caixa tem { $size } { $size ->
    [1] carta
   *[other] cartas
}.
card-help-kind = tipo
card-help-copies = cópias
card-help-points = pontos
card-help-effects = efeitos
card-help-changed = { $kind }: { $copies ->
    [0] nenhuma cópia
    [1] { $copies } cópia de cada cor
   *[other] { $copies } cópias de cada cor
}, { $points } { $points ->
    [1] ponto
   *[other] pontos
}.
card-help-changed-wild = { $kind }: { $copies ->
    [0] nenhuma cópia
    [1] { $copies } cópia
   *[other] { $copies } cópias
}, { $points } { $points ->
    [1] ponto
   *[other] pontos
}.

verb-play = Joga uma carta; a palavra `jogar` é opcional. O curinga pede uma cor. Junte `uno` quando for sobrar uma carta. Sem carta, joga a recém-comprada. Com `multiples`, `e` junta cartas do mesmo número.
verb-draw = Compra uma carta, ou as cartas da sua penalidade.
verb-pass = Fica com a carta recém-comprada e passa a vez.
verb-color = Escolhe a cor de um curinga virado na mesa, ou de uma Roleta.
verb-uno = Grita UNO logo antes da penúltima carta, ou depois, antes que alguém denuncie.
verb-challenge = Denuncia um UNO esquecido ou desafia um Curinga +4. Se era blefe, quem jogou compra as cartas; se não, você compra essas e mais duas.
verb-catch = Denuncia um UNO esquecido: o mesmo que `desafiar uno`.
verb-accept = Aceita a sua penalidade.
verb-wait = Deixa passar a chance de denunciar ou cortar, para os robôs continuarem.
verb-leave = Deixa o seu lugar; os outros continuam.

verb-hand = Mostra uma mão.
verb-hands = Mostra as cartas de todos e seus pontos, no fim da rodada.
verb-state = Mostra a mesa.
verb-legal = Lista as jogadas possíveis.
verb-hint = Sugere as melhores jogadas, pelo que você pode ver.
verb-review = Analisa a última rodada terminada: sua chance ao longo dela, as jogadas que custaram mais e a sorte.
verb-score = Mostra o placar.
verb-rules = Mostra as regras em vigor.
verb-box = Mostra cada tipo de carta, com cópias, pontos e efeitos.
verb-log = Mostra os lances desta rodada, ou os últimos N da partida.
verb-card = Mostra o código de ação e o valor de uma carta.
verb-compare = Compara duas cartas por símbolo, por cor e pelos dois.
verb-help = Explica o jogo, um comando, uma opção, uma carta, `cards` ou `bots`.

verb-who = Mostra quem está aqui e os ajustes da sala.
verb-join-room = Para de assistir e ocupa um lugar.
verb-say = Conversa com todos na sala.
verb-options-room = Lista as regras da casa que quem lidera a sala pode ajustar.
verb-rename-room = Muda o seu nome.
verb-admit = Dá cartas a quem está esperando, antes da próxima rodada.
verb-host = Passa a liderança da sala para outra pessoa.
verb-lock = Não deixa mais ninguém ocupar um lugar.
verb-unlock = Deixa as pessoas ocuparem lugares de novo.
verb-clock = Escolhe quanto pode durar cada turno, a partir do próximo.
verb-pace-room = Escolhe quanto os robôs esperam antes de cada jogada.
verb-hints = Escolhe se vale pedir `dica`.
verb-json-room = Responde em JSON daqui em diante.
verb-quit-room = Desconecta e guarda o seu lugar.

verb-new = Começa uma partida contra robôs: três lugares e nível `médio`, se você não pedir outra coisa.
verb-resume = Continua o último jogo do terminal.
verb-rematch-room = Começa outra partida, o que cabe a quem lidera a sala. Durante uma rodada, os outros também precisam pedir.
verb-rematch = Começa outra partida com as mesmas pessoas e as mesmas regras.
verb-next = Começa a próxima rodada.
verb-timeout = Joga por quem está demorando, como faria o relógio da sala: compra e passa, ou escolhe uma cor.
verb-abandon = Encerra a partida sem que ninguém vença.
verb-auto = Deixa os robôs terminarem a partida por todos.
verb-undo = Desfaz o último comando que mudou o jogo, e as respostas dos robôs.
verb-retry-room = Se é só você contra robôs, volta a partida à jogada N marcada por `analisar`.
verb-retry = Volta à jogada N marcada pelo último `analisar`, para tentar outra.
verb-forward = Avança N jogadas em um jogo aberto com `uno replay`.
verb-back = Volta N jogadas em um jogo aberto com `uno replay`.
verb-goto = Vai a um turno de um jogo aberto com `uno replay`.
verb-save = Grava o jogo em um arquivo. Um arquivo com outro jogo fica como está, a não ser que você junte `substituir`.
verb-load = Troca o jogo por um que foi salvo.
verb-quit = Fecha o programa.

verb-rules-choose = Escolhe classic, official, simple, party, no-mercy ou flip.
verb-set = Muda uma opção; `regras` mostra a lista.
verb-define = Põe na caixa uma carta sua: um curinga, ou uma carta de cada cor. `ajuda efeitos` lista o que ela pode fazer.
verb-copies = Escolhe quantas cartas de um tipo a caixa tem, de cada cor se não for curinga. O tipo pode ser de outra caixa.
verb-points = Escolhe quanto vale um tipo de carta.
verb-seed = Escolhe o embaralhamento.
verb-players = Põe estas pessoas na mesa, nesta ordem.
verb-bot = Passa um lugar para um robô; `ajuda robôs` mostra a lista. Em uma sala, um nome novo cria um lugar.
verb-human = Passa um lugar para uma pessoa.
verb-join = Põe mais uma pessoa na mesa, até no meio da rodada, ou traz de volta quem saiu. Com `replacing`, quem chega fica com o lugar de quem saiu, mas não com os pontos.
verb-rename = Muda o nome de alguém.
verb-kick = Tira alguém da partida.
verb-dealer = Escolhe quem dá as cartas primeiro, ou sorteia nas cartas.
verb-start = Dá as cartas a quem está na mesa.
verb-reset = Limpa a mesa.

verb-name = Escolhe o nome com que você joga em `novo`.
verb-pace = Escolhe quanto o terminal espera antes de cada jogada de um robô. Uma tecla pula a espera.
verb-sort = Escolhe como o terminal arruma a sua mão.
verb-language = Escolhe o idioma em que você lê e digita, ou lista os que existem.
verb-stats = Mostra seus resultados contra cada nível de robô.
verb-remember = Guarda as regras, os lugares e suas preferências para as próximas vezes, ou grava tudo em um arquivo.

verb-golden = Grava o jogo até aqui como teste de referência, para `uno test`. Com `position`, o teste começa neste momento.
verb-position = Mostra as linhas que montam este momento da rodada, com todas as cartas.
verb-hand-arrange = Prepara uma mão antes de `começar`.
verb-score-arrange = Prepara uma pontuação antes de `começar`.
verb-top = Prepara a primeira carta antes de `começar`.
verb-turn = Define de quem é a vez, para `começar` pegar a rodada no meio. O resto da posição se prepara do mesmo jeito, que `position` mostra.
verb-deck = Mostra ou edita o monte. A posição 0 é o topo.
verb-bots = Pausa os robôs, para digitar as jogadas deles, ou deixa que continuem.
verb-view = Escolhe de quem são os segredos que as respostas mostram.
verb-expect-legal = Falha se estas não forem exatamente as jogadas possíveis de quem fala.
verb-expect = Falha se o fato não for verdade. `! (CÓDIGO) COMANDO` falha se o comando não for recusado com esse código.
verb-version = Inicia um jogo salvo.

verb-join-lobby = Ocupa um lugar na sala de alguém.
verb-open = Cria uma sala, com você como líder.
verb-watch = Assiste sem ocupar um lugar.
verb-back-lobby = Retoma o seu lugar.
verb-options-lobby = Lista as regras que uma sala pode ter.
verb-json-lobby = Responde em JSON daqui em diante.
verb-help-lobby = Mostra esta lista.
verb-quit-lobby = Desconecta.
