### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = não deu para entender isso
syntax-unknown-command = não existe o comando `{ $word }`
syntax-unknown-command-fix = `ajuda` mostra a lista
syntax-unknown-command-room-fix = `dizer TEXTO` conversa, e `ajuda` explica o jogo
syntax-unknown-command-lobby-fix = primeiro `entrar CÓDIGO NOME`, ou `open NOME` para criar a sua sala
syntax-unknown-option-fix = `regras` mostra a lista
syntax-out-of-range = `{ $found }` está fora do limite
syntax-out-of-range-fix = use de { $low } a { $high }

syntax-unknown-kind = `{ $text }` não é um tipo de carta
syntax-unknown-kind-fix = escreva sem cor, como `7`, `pular` ou `curinga +4`, ou crie antes com `define`
syntax-not-in-box = { $edition ->
    [standard] a caixa normal
    [no-mercy] o No Mercy
    [flip] o Flip
   *[changed] esta caixa
} não tem `{ $card }`
syntax-not-in-box-fix = `ajuda cartas` lista as cartas que há
syntax-not-in-box-wilds-fix = os curingas são { $cards }
syntax-not-in-box-pairs-fix = há { $cards }
syntax-wrong-side = o lado { $side ->
    [dark] escuro
   *[light] claro
} está em jogo
syntax-wrong-side-face-fix = escreva a face { $side ->
    [dark] escura
   *[light] clara
} da carta, ou as duas, como `vermelho 5/turquesa 5`
syntax-wrong-side-color-fix = escolha { $colors }
syntax-second-face = aqui se escreve só uma face
syntax-second-face-fix = tire a outra
syntax-color-on-back = não se escolhe cor para o verso
syntax-color-on-back-fix = tire a cor
syntax-color-on-wild = aqui o curinga não tem cor
syntax-color-on-wild-fix = tire a cor, ou ponha uma vírgula entre duas cartas
syntax-missing-comma = falta uma vírgula entre duas cartas
syntax-missing-comma-fix = escreva como `vermelho 5, azul 2`
syntax-card-after-draw = não vem nada depois de `comprar`, que já compra qualquer penalidade
syntax-card-after-draw-fix = `{ $command }` joga essa carta

syntax-blank-name = o nome não pode ficar em branco
syntax-control-in-name = o nome não pode ter caracteres de controle
syntax-long-name = o nome pode ter no máximo { $most } caracteres
syntax-long-chat = uma mensagem pode ter no máximo { $most } caracteres
syntax-unclosed-quote = faltou fechar as aspas
syntax-unclosed-quote-fix = ponha `"` depois do nome
syntax-bad-escape = entre aspas, os únicos escapes são `\"` e `\\`
syntax-second-speaker = um comando fala por uma pessoa só
syntax-second-speaker-fix = tire o segundo nome
syntax-speaker-in-room = em uma sala, você só fala por você
syntax-speaker-in-room-fix = tire o nome

syntax-bad-json = JSON inválido: { $cause }
syntax-bad-envelope = falta `as` ou `command` neste JSON
syntax-envelope-fix = um host envia { $example }

syntax-control = há um caractere de controle aqui (U+{ $code }), como em códigos de cor e arquivos binários
syntax-control-fix = apague-o
syntax-long-line = esta linha tem mais de { $most } bytes
syntax-not-utf8 = o byte 0x{ $byte } não é UTF-8: pode ser Windows-1252 ou outra codificação
syntax-nul = esta linha tem um NUL, como em UTF-32 ou em UTF-16 sem marca de ordem de bytes
syntax-not-utf16 = esta linha não é UTF-16 válido
syntax-encoding-fix = salve o arquivo como UTF-8

syntax-expected-command = aqui vai um comando
syntax-expected-move = aqui vai uma jogada
syntax-expected-end = aqui vem o fim do comando
syntax-expected-card = aqui vai uma carta, como `vermelho 5`
syntax-expected-second-card = aqui vão uma vírgula e uma segunda carta
syntax-expected-kind = aqui vai um tipo de carta, como `pular`
syntax-expected-new-kind = aqui vai um nome para a carta
syntax-expected-effect = aqui vai um efeito, como `others draw 2`
syntax-expected-number = aqui vai um número inteiro
syntax-expected-name = aqui vai o nome de quem joga
syntax-expected-file-name = aqui vai um nome de arquivo
syntax-expected-bot-kind = aqui vai um tipo de robô
syntax-expected-option = aqui vai uma opção
syntax-expected-equals = aqui vai `=`
syntax-expected-topic = aqui vai um assunto
syntax-expected-room-code = aqui vai o código da sala
syntax-expected-token = aqui vai a sua chave
syntax-expected-chat = aqui vai algo para dizer
syntax-expected-choice = aqui vai { $choices }
syntax-found-instead = { $expected }, e não `{ $found }`
syntax-expected-effect-fix = `ajuda efeitos` mostra a lista
syntax-usage-fix = escreva `{ $usage }`
