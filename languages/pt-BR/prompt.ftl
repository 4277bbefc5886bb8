### Model-written translation of ../en/prompt.ftl.

prompt-welcome = Boas-vindas ao UNO!
prompt-rules = Regras: { $rules }.
prompt-rules-changed = Regras: { $rules }, com { $changes }.
prompt-how-to-begin = `novo` começa um jogo contra robôs, e `ajuda` explica o jogo.
prompt-how-to-start = `começar` dá as cartas para { $players }, e `ajuda` explica o jogo.
prompt-player-called-and = Alguém ficou com o nome "and": em um arquivo, escreva `jogadores Ana Beto Caio`.
prompt-unfinished = Você tem um jogo pela metade: digite `continuar` para voltar a ele.
prompt-unfinished-round = Você tem um jogo pela metade ({ $players }, rodada { $round }): digite `continuar` para voltar a ele.
prompt-without-init = Começando sem o seu init.uno: { $error }

prompt-label-fetch = { $player }, aperte Enter
prompt-label-anyone = qualquer um
prompt-label-unseat = Tirar da mesa? (sim/não)

prompt-question = { $question }?
prompt-would-unseat = { $players } estão na mesa, e `novo` põe uma pessoa só contra robôs.
prompt-seats-kept-rematch = Todos ficam na mesa; `revanche` começa outra partida.
prompt-seats-kept-start = Todos ficam na mesa; `começar` dá as cartas.
prompt-say-uno = Só uma carta... Rápido, digite `uno`!
prompt-pass-keyboard = Passe o teclado para { $player-who ->
    [you] você
   *[other] { $player }
}.
prompt-chance = Denuncie ou corte agora, ou aperte Enter.
prompt-hands-hidden = Primeiro aperte só Enter. Com as mãos escondidas, só funcionam `uno`, `denunciar`, `cortar`, `desfazer`, `salvar`, `placar`, `ajuda` e `sair`.
prompt-earlier = Antes: { $event }

prompt-resumed = O seu jogo está de volta.
prompt-game-kept = O seu jogo está guardado: `uno --resume{ $flags }` continua de onde parou.
prompt-nothing-to-resume = não há jogo para continuar; `novo` começa um no terminal
prompt-autosave-damaged = O salvamento automático { $path } está danificado e fica como está.
prompt-autosave-unloadable = Um salvamento automático não pôde ser carregado e fica como está: { $error }
prompt-autosave-failed = Não foi possível salvar o jogo automaticamente: { $error }. { $advice }
prompt-autosave-failed-in = Não foi possível salvar o jogo automaticamente em { $path }: { $error }. { $advice }
prompt-autosave-stays = O último salvamento automático continua lá.
prompt-autosave-elsewhere = `salvar ARQUIVO` guarda o jogo em outro lugar.
prompt-no-home = não há pasta pessoal

prompt-terminal-unusable = não foi possível usar o terminal: { $error }
prompt-not-utf8 = Isso não era UTF-8; confira a codificação do terminal.
prompt-history-moved = O histórico em { $path } está danificado; agora ele se chama { $aside }.
prompt-history-damaged = O histórico em { $path } está danificado; nada será guardado.
prompt-history-not-kept = Não foi possível guardar o histórico em { $path }: { $error }.

replay-nothing-dealt = em { $path } ninguém recebe cartas, então não há o que rever
replay-how-to-step = Enter ou `avançar` faz a próxima jogada, `voltar` desfaz, e `ir TURNO` salta.
replay-how-to-view = `view NOME` mostra só as cartas de uma pessoa. Digite uma jogada para seguir dali.
replay-heading = Jogada { $place } de { $last }: rodada { $round }, turno { $turn }.
replay-at-end = Este é o fim do jogo.
replay-at-start = Este é o começo do jogo.
replay-no-such-turn = A rodada { $round } só vai até o turno { $turn }.
replay-no-such-round = O jogo vai da rodada { $first } à { $last }.
replay-not-open = `uno replay ARQUIVO` abre um jogo para rever passo a passo; aqui, `desfazer` volta uma jogada.
replay-offer-retry = `refazer 1` deixa você tentar essa jogada de novo.
replay-review-first = Primeiro, `analisar` marca as jogadas que merecem outra tentativa.
replay-marked = A análise marcou { $count } { $count ->
    [1] jogada
   *[other] jogadas
}.
replay-impossible = Não dá para rever esse jogo.
replay-retry-heading = Rodada { $round }, turno { $turn }, mais uma vez. `desfazer` volta ao jogo como estava.

stats-title = { $player-who ->
    [you] Suas vitórias:
   *[other] Vitórias de { $player }:
}
stats-title-of-text = Vitórias de { $name }:
stats-against = contra
stats-rounds = rodadas
stats-matches = partidas
stats-wins = { $won } de { $played }
stats-none = Nenhuma rodada contra robôs terminou ainda.
stats-unreadable = Não foi possível ler { $count } { $count ->
    [1] linha
   *[other] linhas
} de { $path }.
stats-not-kept = Não foi possível guardar seus resultados em { $path }: { $error }.
stats-nowhere = não dá para guardar seus resultados neste computador

written-file = Arquivo { $path } gravado.
written-starts = `uno { $path }` começa com estas regras, lugares e preferências, e embaralha de novo.
written-always-starts = De agora em diante, `uno` começa com estas regras, lugares e preferências, e embaralha de novo.
written-earlier = O arquivo anterior agora é { $path }.
written-holds-other = { $path } contém outra coisa, então fica como está; escolha outro nome
written-exists = { $path } já existe; escolha outro nome
written-nothing-dealt = as cartas não foram dadas, então não há jogo para testar
written-golden = Foram gravados { $path } e sua transcrição, que mostram todas as mãos. `uno test { $quoted }` roda o teste.
written-lost = Ele não guarda { $parts }; `salvar ARQUIVO` guarda tudo.
written-lost-deck = as mudanças no monte
written-lost-hands = as mãos preparadas
written-lost-position = a posição
written-lost-top = a primeira carta
written-lost-scores = os pontos iniciais
written-lost-dealer = quem dá as cartas
written-lost-bots = robôs externos
written-lost-bots-off = `bots desligar`
