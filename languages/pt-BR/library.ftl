### Model-written translation of ../en/library.ftl.

list-separator = ,{" "}
list-and = { $most } e { $last }
list-or = { $most } ou { $last }

color-red = vermelho
color-yellow = amarelo
color-blue = azul
color-green = verde
color-pink = rosa
color-teal = turquesa
color-orange = laranja
color-purple = roxo

symbol-draw-two = Comprar Duas
symbol-reverse = Inverter
symbol-skip = Pular
symbol-wild = Curinga
symbol-wild-draw-four = Curinga Comprar Quatro
symbol-wild-swap-hands = Curinga Trocar as Mãos
symbol-wild-shuffle-hands = Curinga Embaralhar as Mãos
symbol-draw-one = Comprar Um
symbol-draw-four = Comprar Quatro
symbol-draw-five = Comprar Cinco
symbol-skip-everyone = Pular Todos
symbol-discard-all = Descartar Tudo
symbol-flip = Virar
symbol-wild-draw-two = Curinga Comprar Duas
symbol-wild-reverse-draw-four = Curinga Inverter Comprar Quatro
symbol-wild-draw-six = Curinga Comprar Seis
symbol-wild-draw-ten = Curinga Comprar Dez
symbol-wild-color-roulette = Curinga Roleta de Cores
symbol-wild-draw-color = Curinga Comprar Cor
symbol-own = Personalizada
symbol-wild-own = Curinga Personalizado

rule-round-over = a rodada acabou
rule-match-over = a partida acabou
rule-not-playing = essa pessoa não está no jogo
rule-not-your-turn = é a vez de outra pessoa
rule-color-first = primeiro é preciso escolher a cor
rule-no-color-to-name = não há cor para escolher
rule-card-not-held = essa carta não está na mão
rule-no-match = a carta não combina nem na cor nem no símbolo
rule-only-drawn-card = depois de comprar, só dá para jogar a carta comprada
rule-penalty-pending = primeiro é preciso responder à penalidade
rule-bluff = quem tem a cor da mesa não pode jogar um Curinga +4
rule-color-needed = o curinga precisa de uma cor
rule-target-needed = essa carta pede o nome de outra pessoa
rule-bad-target = só dá para escolher outra pessoa que esteja na rodada
rule-no-swap = essa carta não troca mãos
rule-must-play = estas regras obrigam a jogar
rule-already-drawn = só se compra uma vez por turno
rule-nothing-to-pass = só dá para ficar com uma carta recém-comprada
rule-no-call = não é hora de gritar UNO
rule-no-one-exposed = não há ninguém para denunciar
rule-may-not-catch = essa pessoa não pode denunciar
rule-no-challenge = não há Curinga +4 para desafiar
rule-nothing-to-wait-for = não há chance para deixar passar
rule-out-of-round = essa pessoa está fora desta rodada
rule-last-card = estas regras não deixam bater com essa carta
rule-nothing-to-follow = nenhuma outra carta pode ir junto com essa
rule-more-to-play = falta jogar outra carta do mesmo número
rule-next-names-color = quem vem depois é que escolhe a cor dessa carta
rule-no-colors = esta caixa não tem cores para escolher

rule-bad-value = `{ $option }` não pode ser `{ $value }`; aceita { $allowed }
rule-unknown-option = não existe a opção `{ $option }`
rule-range = de { $low } a { $high }

setup-players = as regras { $set } são para { $fewest } a { $most } pessoas, e não { $seated }
setup-team-size = equipes precisam de 4, 6, 8 ou 10 pessoas, e não { $seated }
setup-team-scoring = equipes precisam de `scoring winner`
setup-team-exits = não dá para jogar em equipes com `places` ou `mercy`
setup-too-few-cards = é preciso ter { $needed } cartas para distribuir, mas o monte tem { $available }
setup-no-first-card = no que sobra depois de distribuir ({ $left } { $left ->
    [1] carta
   *[other] cartas
}), nada pode abrir a rodada
setup-not-in-deck = o monte não tem mais { $card }
setup-empty-seat = o lugar { $seat } está preparado, mas não há ninguém nele
setup-round-in-play = a rodada ainda não acabou
setup-needs-colors = { $card } precisa de cores, e nenhuma carta da caixa tem cor
setup-too-many-cards = um jogo tem no máximo { $most } cartas
setup-no-such-position = não existe a posição { $index } em um monte de { $count }
setup-unknown-bot = não existe o robô embutido `{ $name }`; os tipos são { $kinds }
setup-playouts = `expert:` aceita de 0 a { $most } simulações, e não `{ $found }`

setup-join-teams = ninguém pode entrar em um jogo de equipes
setup-join-full = a mesa está cheia
setup-join-playing = essa pessoa já está na partida
setup-join-eliminated = essa pessoa foi eliminada
setup-join-too-few-cards = faltam cartas para dar mais uma mão

box-two-sided = não dá para mudar uma caixa de cartas de dois lados
box-fixed-game = não dá para mudar as cartas do jogo simples
box-bad-name = o nome de uma carta é uma palavra só, de letras, que pode ter `-` no meio
box-long-name = o nome é longo demais: pode ter { $most } letras, e todos os nomes juntos, 512 bytes
box-too-many-kinds = uma caixa tem no máximo { $most } tipos criados por você
box-too-many-effects = uma carta tem no máximo { $most } efeitos
box-bad-count = o número de um efeito vai de 1 a { $most }
box-not-last = `{ $effect }` decide quem joga em seguida, então nenhum efeito pode vir depois
box-reserved = só uma carta original tem o efeito `{ $effect }`
box-unknown-kind = nenhuma caixa de cartas de um lado só tem `{ $kind }`
box-lacks-kind = esta caixa não tem `{ $kind }`
box-too-many-points = uma carta vale no máximo { $most } pontos
box-too-many-cards = uma caixa tem no máximo { $most } cartas

library-not-a-card = `{ $found }` não é uma carta
library-only-in-standard = ela só existe na caixa normal, e `ajuda cartas` lista as deste jogo
library-only-in-no-mercy = ela só existe no No Mercy, e `ajuda cartas` lista as deste jogo
library-only-in-flip = ela só existe no Flip, e `ajuda cartas` lista as deste jogo
library-card-meant = você quis dizer `{ $card }`?
library-card-examples = escreva como `vermelho 5`, `azul pular`, `verde +2` ou `curinga`

position-one-side = tanta gente está fora que ninguém tem contra quem jogar
position-out-with-cards = alguém que está fora da rodada recebeu uma mão
position-no-answer = sem `suspect` nem a opção `stacking`, a penalidade é comprada na hora e nunca fica `pending`
position-needs-side = `{ $field }` precisa de uma caixa de cartas de dois lados
position-needs-color = `{ $field }` precisa de uma cor do lado em jogo e, na mesa, de um curinga ou de uma carta dessa cor
position-needs-after-naming = `{ $field }` precisa de um curinga na mesa, ainda sem cor
position-needs-drawn = `{ $field }` precisa de uma carta que possa ser jogada agora na mão de quem tem a vez, sem `pending` nem `phase`
position-needs-pending = `{ $field }` precisa de uma carta de compra na mesa ou de `stacked`, e de uma cor em vigor, sem `drawn` nem `phase`
position-needs-stacked = `{ $field }` precisa de `pending` e de uma face do lado em jogo
position-needs-covered = `{ $field }` precisa de `suspect` e de uma cor do lado em jogo
position-needs-more = `{ $field }` precisa da opção `multiples` para `more`, e de outra carta com o número da mesa na mão de quem tem a vez
position-needs-phase = `{ $field }` precisa de uma posição sem `drawn` nem `pending`
position-needs-aside = `{ $field }` precisa da opção `mercy`
position-needs-value = `{ $field }` precisa de outro valor
position-needs-turn = `{ $field }` precisa de alguém que ainda esteja em uma rodada em andamento
position-needs-waited = `{ $field }` precisa de pessoas que ainda estejam em uma rodada em andamento, sem repetir nomes
position-needs-exposed = `{ $field }` precisa de alguém com uma carta só em uma rodada em andamento, e de regras que permitam denunciar
position-needs-called = `{ $field }` precisa de quem tem a vez
position-needs-suspect = `{ $field }` precisa de `pending`, de uma carta na mesa que possa ser desafiada e de alguém que não tenha a vez
position-needs-guilty = `{ $field }` precisa de quem é `suspect`, ou de `none`
position-needs-places = `{ $field }` precisa da opção `places` e de pessoas que não estejam fora por outro motivo, sem repetir nomes
position-needs-knocked-out = `{ $field }` precisa da opção `mercy` e de pessoas que não estejam fora por outro motivo, sem repetir nomes
position-needs-returning = `{ $field }` precisa de pessoas que estejam em `left`, sem repetir nomes e sem equipes
position-needs-eliminated = `{ $field }` precisa de `ajustar scoring elimination` e de pessoas que não estejam em `left`, sem repetir nomes
position-needs-champion = `{ $field }` precisa de `phase = match-over`
position-needs-named-once = `{ $field }` precisa de cada nome uma vez só
