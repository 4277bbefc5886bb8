### Model-written translation of ../en/options.ftl.

set-official-title = Oficial
set-official = As regras da caixa, até 500 pontos.
set-classic-title = Clássico
set-classic = Como o Oficial, mas só quem vem depois denuncia, e os curingas valem 20.
set-party-title = Festa
set-party = Uma rodada rápida, com acúmulo, troca de mãos e corte.
set-no-mercy-title = No Mercy
set-no-mercy = Cartas mais cruéis e grandes acúmulos. Com 25 cartas, você está fora.
set-flip-title = Flip
set-flip = Cada carta tem um lado claro e um escuro, mais cruel.
set-simple-title = Simples
set-simple = Só os números de 1 a 5, para os pequenos.

bot-easy = Joga qualquer carta e às vezes esquece o UNO. Bom para crianças.
bot-medium = Joga com juízo e nunca blefa. O adversário de sempre.
bot-hard = Lembra as jogadas, cuida do placar e blefa.
bot-expert = O mais forte. Prevê jogadas, mas só no um contra um.

option-stacking = Se vale responder a uma carta de compra com outra.
option-stacking-off = Uma carta de compra não pode ser repassada.
option-stacking-same = Uma carta de compra pode ser repassada com outra do mesmo símbolo.
option-stacking-any = Como `same`, e também +4 em +2, ou +2 da cor da mesa em +4.
option-stacking-twos = Como `same`, mas nunca com curinga.
option-stacking-up = Uma carta de compra pode ser repassada com outra igual ou maior.
label-stacking = Repassar um +2 ou +4 com outro
label-stacking-off = Não
label-stacking-same = +2 em +2, e +4 em +4
label-stacking-any = Qualquer um em qualquer um
label-stacking-twos = Só +2 em +2
label-stacking-up = Com um igual ou maior

option-draw = Quantas cartas se compram por vez.
option-draw-one = Compra-se uma carta.
option-draw-until-playable = Compra-se até uma carta servir.
label-draw = Na hora de comprar
label-draw-one = Compre uma carta
label-draw-until-playable = Compre até uma servir

option-seven-zero = Se o 7 e o 0 trocam as mãos.
option-seven-zero-off = O 7 e o 0 são números comuns.
option-seven-zero-on = O 7 troca duas mãos; o 0 passa todas adiante.
option-seven-zero-seven = O 7 troca duas mãos; o 0 é um número comum.
option-seven-zero-zero = O 0 passa todas as mãos adiante; o 7 é um número comum.
label-seven-zero = O 7 troca as mãos, o 0 passa adiante
label-seven-zero-off = Não
label-seven-zero-on = Sim
label-seven-zero-seven = Só o 7
label-seven-zero-zero = Só o 0

option-jump-in = Se vale jogar fora da vez.
option-jump-in-off = Cada um só joga na sua vez.
option-jump-in-on = Uma carta idêntica à da mesa pode ser jogada fora da vez.
label-jump-in = Cortar com uma carta idêntica
label-jump-in-off = Não
label-jump-in-on = Sim

option-four = O que acontece com o Curinga +4 de quem tem a cor da mesa.
option-four-challenge = O Curinga +4 pode ser blefe, e pode ser desafiado.
option-four-strict = O Curinga +4 é recusado se for blefe.
option-four-free = O Curinga +4 vale sempre, e nunca é desafiado.
label-four = Um +4 quando você tem a cor
label-four-challenge = Pode ser desafiado
label-four-strict = É proibido
label-four-free = Vale sempre

option-target = Os pontos que encerram a partida; 0 é rodada única.
label-target = Pontos da partida (0 para rodada única)

option-rounds = Depois de quantas rodadas vence o melhor placar; 0 é sem limite.
label-rounds = Máximo de rodadas (0 para sem limite)

option-hand-size = Cartas dadas a cada pessoa.
label-hand-size = Cartas para cada um

option-multiples = Se números iguais podem ser jogados juntos.
option-multiples-off = Joga-se uma carta por vez.
option-multiples-on = Cartas do mesmo número podem ir juntas: `vermelho 5 e azul 5`.
label-multiples = Jogar juntas cartas do mesmo número
label-multiples-off = Não
label-multiples-on = Sim

option-deflect = Se Pular ou Inverter responde a um acúmulo.
option-deflect-off = Só uma carta de compra responde a um acúmulo.
option-deflect-on = Com acúmulo, um Pular ou Inverter que sirva repassa o total.
label-deflect = Pular ou Inverter repassa o acúmulo
label-deflect-off = Não
label-deflect-on = Sim

option-teams = Se lugares alternados formam equipes.
option-teams-off = É cada um por si.
option-teams-on = Lugares alternados formam uma equipe; pede 4, 6, 8 ou 10 pessoas e `scoring winner`.
label-teams = Jogar em duas equipes
label-teams-off = Não
label-teams-on = Sim

option-scoring = Como se contam os pontos da rodada.
option-scoring-winner = Quem bate marca as cartas dos outros.
option-scoring-lowest = Cada um soma as próprias cartas; o menor total vence.
option-scoring-elimination = Cada um soma as próprias cartas e sai ao chegar ao limite.
label-scoring = Pontuação
label-scoring-winner = Quem vence leva os pontos
label-scoring-lowest = O menor total vence
label-scoring-elimination = Sai quem chega ao limite

option-drawn = O que acontece com a carta comprada que serve.
option-drawn-may-play = A carta comprada que serve pode ser jogada ou guardada.
option-drawn-must-play = A carta comprada que serve tem de ser jogada.
option-drawn-keep = A carta comprada sempre fica na mão.
option-drawn-ask = Como `may-play`, mas toda compra espera o `passar`, e ninguém sabe se a carta servia.
label-drawn = A carta comprada que serve
label-drawn-may-play = Pode ser jogada; se não serve, passa
label-drawn-must-play = Tem de ser jogada
label-drawn-keep = Fica na mão
label-drawn-ask = Pode ser jogada; se não serve, é segredo

option-must-play = Se quem pode jogar tem de jogar.
option-must-play-off = Vale comprar mesmo podendo jogar.
option-must-play-on = Quem pode jogar não pode comprar.
label-must-play = Quem pode jogar tem de jogar
label-must-play-off = Não
label-must-play-on = Sim

option-catch = Quem pode denunciar alguém que não gritou UNO.
option-catch-next = Só quem tem a vez pode denunciar um UNO esquecido.
option-catch-anyone = Qualquer pessoa pode denunciar um UNO esquecido.
option-catch-off = O grito de UNO é automático.
label-catch = Quem denuncia um UNO esquecido
label-catch-next = Quem vem depois
label-catch-anyone = Qualquer pessoa
label-catch-off = Ninguém

option-uno-penalty = Cartas que compra quem leva uma denúncia.
label-uno-penalty = Cartas por esquecer o UNO

option-last-card = Com que carta vale bater.
option-last-card-any = Qualquer carta pode ser a última.
option-last-card-no-wild = Um curinga não pode ser a última carta.
option-last-card-number = Só um número pode ser a última carta.
label-last-card = Vale bater com
label-last-card-any = Qualquer carta
label-last-card-no-wild = Qualquer uma, menos curinga
label-last-card-number = Só número

option-last-draw = Se a carta de compra ainda vale quando é a última.
option-last-draw-drawn = Quem vem depois compra, mesmo sendo a última carta.
option-last-draw-void = Ninguém compra pela última carta, e o acúmulo é anulado.
label-last-draw = Bater com +2 ou +4 faz comprar
label-last-draw-drawn = Sim
label-last-draw-void = Não

option-places = Se a rodada continua depois que alguém bate.
option-places-off = Quem bate primeiro encerra a rodada.
option-places-on = O jogo segue pelo segundo lugar e os demais, até sobrar uma pessoa.
label-places = Continuar pelo segundo lugar
label-places-off = Não
label-places-on = Sim

option-mercy = Com quantas cartas alguém sai da rodada; 0 é nunca.
label-mercy = Cartas que eliminam (0 para nunca)

option-extra-wilds = Quais curingas de troca de mãos se juntam às cartas normais.
option-extra-wilds-none = Nenhum curinga troca as mãos.
option-extra-wilds-swap = Um Curinga Trocar as Mãos entra no baralho.
option-extra-wilds-shuffle = Um Curinga Embaralhar as Mãos entra no baralho.
option-extra-wilds-both = Um Curinga Trocar as Mãos e um Embaralhar as Mãos entram no baralho.
label-extra-wilds = Curingas extras
label-extra-wilds-none = Nenhum
label-extra-wilds-swap = Trocar as Mãos
label-extra-wilds-shuffle = Embaralhar as Mãos
label-extra-wilds-both = Os dois

option-first-card = O que pode abrir a rodada.
option-first-card-apply = A carta virada faz efeito.
option-first-card-number = Viram-se cartas até sair um número.
label-first-card = A primeira carta
label-first-card-apply = Faz efeito
label-first-card-number = É sempre um número

option-wild-points = Quanto vale um Curinga ou um Curinga +4.
label-wild-points = Pontos do curinga

option-refill = Como o descarte vira o novo monte.
option-refill-shuffle = O descarte é embaralhado para repor o monte.
option-refill-in-order = O descarte repõe o monte, com a última carta por cima.
label-refill = Quando o monte acaba, o descarte
label-refill-shuffle = É embaralhado
label-refill-in-order = Fica na ordem

option-turn-limit = Depois de quantos turnos a rodada termina travada.
label-turn-limit = Máximo de turnos por rodada

option-cards = Quais cartas estão no baralho.
option-cards-standard = As 108 cartas da caixa.
option-cards-numbers = Só cartas de número, conforme `ranks` e `copies`.
option-cards-no-mercy = As 168 cartas do UNO Show 'Em No Mercy.
option-cards-flip = As 112 cartas de dois lados do UNO Flip.
label-cards = As cartas
label-cards-standard = As 108 de sempre
label-cards-numbers = Só números
label-cards-no-mercy = No Mercy
label-cards-flip = Flip

option-ranks = O maior número, com `cards numbers`.
label-ranks = Só com números, o maior

option-copies = Cópias de cada carta, com `cards numbers`.
label-copies = Só com números, as cópias de cada
