### Model-written translation of ../en/room.ftl.

lobby-unknown-room = nenhuma sala tem o código { $code }
lobby-unknown-room-advice = confira com quem lidera a sala
lobby-bad-token = nenhum lugar tem essa chave: ela está errada, o lugar foi deixado ou a sala fechou
lobby-too-many-guesses = muitos códigos errados vindos deste endereço; espere um minuto
lobby-server-full = este servidor está cheio, com { $count } { $count ->
    [1] sala
   *[other] salas
}
lobby-server-full-fix = você ainda pode `entrar`
lobby-server-full-advice = entre em uma sala, ou tente mais tarde
lobby-too-many-rooms = este endereço abriu salas demais
lobby-too-many-rooms-fix = uma sala fecha quando todos digitam `desistir`
lobby-too-many-rooms-advice = volte para uma delas, ou saia dela para que feche
lobby-no-random-numbers = o servidor está sem números aleatórios: { $error }
lobby-cannot-save = o servidor não consegue salvar uma nova sala ({ $error })

room-welcome =
    Você é { $player }, na sala { $code }. Seus amigos digitam `entrar { $code } NOME`.
    Se a conexão cair, conecte de novo e digite `voltar { $token }`.
room-welcome-watcher = Você está assistindo à sala { $code }. `entrar NOME` ocupa um lugar.
room-locked = a sala foi trancada
room-locked-advice = peça a quem lidera a sala para destrancar, ou só assista
room-full = a sala está cheia, com { $count } pessoas
room-full-advice = peça a quem lidera a sala para tirar alguém, ou só assista
room-can-watch = você pode assistir com `watch { $code }`
room-too-many-watchers = no máximo { $count } pessoas podem assistir a uma sala
room-too-many-watchers-advice = tente mais tarde
room-joined-already = você já entrou
room-joined-already-fix = `renomear NOME` muda o seu nome
room-called-you = ninguém pode se chamar You em uma sala
room-called-you-advice = diga o seu nome
room-cannot-read = o servidor não consegue ler o registro desta sala

room-refused = Não deu: { $error }
room-question = { $label } { $answers }?
room-not-utf8 = essa linha não é texto UTF-8
room-several-lines = envie uma linha por mensagem
room-bad-json = JSON inválido: { $error }
room-bad-json-fix = envie { $example }
room-too-fast = rápido demais; este servidor aceita { $count } { $count ->
    [1] linha
   *[other] linhas
} por segundo
room-too-much-chat = mensagens demais; espere um segundo
room-stale = o jogo andou desde a atualização { $number }
room-stale-advice = olhe de novo
room-move-limit = uma partida em sala tem no máximo { $count } jogadas
room-move-limit-fix = `revanche` começa outra
room-move-limit-advice = comece outra partida
room-unwritable = não dá para gravar isso no registro
room-cannot-save = o servidor não consegue salvar o jogo ({ $error }), então nada foi feito
room-cannot-save-advice = tente de novo daqui a pouco

room-has-a-seat = { $player } já tem um lugar
room-has-left = { $player } já saiu
room-is-a-bot = { $player } é um robô
room-is-here = { $player } está aqui para jogar
room-is-here-fix = um nome novo adiciona um robô
room-briefly-away = { $player } está ausente há menos de um minuto
room-briefly-away-advice = dê um tempo para essa pessoa voltar
room-heir-away = { $player } está ausente
room-heir-away-advice = escolha alguém que esteja aqui
room-stays-host = você só substitui { $player }, que continua líder da sala
room-cannot-kick-host = você só substitui { $player }, e não pode tirar essa pessoa da sala
room-cannot-kick-host-advice = um robô pode jogar nesse lugar
room-too-many-playouts = em uma sala, `expert` aceita no máximo { $count } simulações

room-no-hints = as dicas estão desligadas nesta sala
room-no-hints-fix = quem lidera a sala pode liberar com `dicas ligar`
room-study-dropped = a dica ou a análise se perde quando você desconecta
room-study-dropped-fix = espere a resposta sem desconectar
room-retry-not-alone = só dá para refazer uma jogada quando é só você contra robôs
room-retry-unreviewed = só dá para refazer uma jogada da rodada que acabou de ser analisada
room-retry-unreviewed-fix = use `analisar` quando ela acabar
room-retry-unmarked = a análise marcou { $count } { $count ->
    [1] jogada
   *[other] jogadas
}
room-retry-other-players = os jogadores mudaram desde essa jogada

room-away = { $player } está ausente.
room-returned = { $player } voltou.
room-queued = { $player } chega e espera para receber cartas.
room-renamed = { $other } agora se chama { $player }.
room-rematch-asked = { $player } pede revanche. Ela começa quando todos que estão jogando pedirem.
room-deal-opened = Agora qualquer pessoa pode começar a próxima rodada.
room-kicked = Quem lidera tira { $player } da sala.
room-left = { $player } sai da sala.
room-host-changed = { $player } agora é líder da sala.
room-lock-on = A sala está trancada: ninguém mais pode entrar no jogo.
room-lock-off = A sala está aberta para quem chegar.
room-clock-set = Cada turno pode durar { $seconds } { $seconds ->
    [1] segundo
   *[other] segundos
}.
room-clock-off = O relógio está desligado.
room-pace-set = Os robôs esperam { $ms } ms antes de cada jogada.
room-hints-on = As dicas estão ligadas.
room-hints-off = As dicas estão desligadas.
room-clock-warning = { $player } ainda tem { $seconds } { $seconds ->
    [1] segundo
   *[other] segundos
}.
room-timed-out = O tempo de { $player } acabou.
room-retried = De volta ao turno { $turn }, para outra tentativa.
room-reseated = A mesa está limpa para uma nova partida.

room-played-by-a-bot = Um robô está jogando por você. Aperte Enter para voltar ao seu lugar.
room-waiting-list = Esperando para entrar: { $names }.
room-you-start = `começar` dá as cartas, `robô Ada fácil` adiciona um robô, e `ajuda` conta o resto.
room-host-starts = Esperando { $player } dar as cartas. `dizer oi` conversa, e `ajuda` explica.
room-enter-deals = Enter começa a próxima rodada.
room-next-deals = `próxima` começa outra rodada.
room-host-deals = Esperando { $player } começar a próxima rodada.
room-you-rematch = `revanche` começa outra partida, e `regras MODO` muda o jogo.
room-host-rematches = A partida acabou; { $player } pode começar outra.

room-heading = Sala { $code }:
room-heading-locked = Sala { $code }, trancada:
room-note-you = você
room-note-host = líder
room-note-away = ausente
room-note-waiting = esperando
room-note-left = saiu
room-note-bot = robô { $kind }
room-note-stand-in = com o robô { $kind } no lugar
room-settings = Relógio { $seconds } s, ritmo { $ms } ms, dicas { $hints ->
    [yes] ligadas
   *[no] desligadas
}.
room-settings-no-clock = Relógio desligado, ritmo { $ms } ms, dicas { $hints ->
    [yes] ligadas
   *[no] desligadas
}.
room-watchers = { $count } { $count ->
    [1] pessoa
   *[other] pessoas
} assistindo.

room-farewell-quit = Até logo.
room-farewell-left = Você saiu da sala.
room-farewell-kicked = Quem lidera tirou você da sala.
room-farewell-replaced = O seu lugar agora está em outra tela.
room-farewell-closed = A sala fechou.
room-farewell-stopping = O servidor está desligando.
room-farewell-too-late = Você não entrou em uma sala a tempo; conecte de novo.
room-farewell-too-many = Este endereço tem conexões demais; feche uma primeiro.
room-farewell-too-fast = Foram pings demais; conecte de novo.
room-farewell-wrong-codes = Foram muitos códigos errados; peça o certo a quem lidera a sala e conecte de novo.
room-farewell-not-http = Esta porta recebe linhas de UNO; a página fica na outra.

join-welcome = Você é { $player }, na sala { $code }.
join-question = { $answers }?
join-not-sent = Não enviado: a conexão ainda não voltou. `sair` para de tentar.
join-lost = A conexão caiu: { $cause }.
join-no-answer = o servidor não responde
join-hung-up = o servidor desconectou
join-strange-server = ele não fala como um servidor de salas de UNO, e diz `{ $text }`
join-not-back = o servidor não voltou
join-may-be-lost = `{ $line }` pode não ter chegado.
join-trying-again = Tentando entrar de novo...
join-connected-again = A conexão voltou.
join-cannot-play = não foi possível jogar em { $server }: { $cause }
join-can-watch = { $cause }; use `--watch` no lugar do nome para assistir
join-needs-a-name = ponha o seu nome no fim do comando
join-host-chooses = quem lidera a sala escolhe a semente, as regras e os robôs
join-no-json = isto é um terminal; para JSON, conecte à porta de uma sala e envie `json`
join-no-network = não foi possível iniciar a rede: { $error }
join-seat-kept = O seu lugar está guardado: use o mesmo comando para voltar.
join-seat-not-kept = Não dá para guardar o seu lugar depois de `sair`: { $error }.
join-no-home = não há pasta pessoal
join-seat-damaged = { $path } está danificado ou é de uma versão mais nova; fica como está.

host-open-here = A sala { $code } está aberta só neste computador. Para entrar:
host-open = A sala { $code } está aberta para a rede local. Para entrar:
host-by-uno = uno join { $server }/{ $code } NOME
host-by-nc = nc { $address } { $port }    e depois    join { $code } NOME
host-other-addresses = Se esse endereço falhar, este computador também é { $addresses }.
host-stays-open = A sala fica aberta até você apertar Ctrl-C.
host-room-kept = A sala está guardada: `{ $command }` abre de novo.
host-room-not-kept = Não dá para guardar esta sala para `--resume`: { $error }.
host-no-folder = não foi possível criar uma pasta para a sala: { $error }
host-unusable-folder = não foi possível guardar salas em { $path }: { $error }
host-nothing-to-resume = não há sala para reabrir; `uno host` abre uma nova
