### Model-written translation of ../en/cards.ftl.

language-name = Português (Brasil)
language-chosen = Agora eu falo português.
language-list = Os idiomas são { $languages }.
language-unknown = não existe o idioma `{ $tag }`
language-choose = escolha { $tags }
name-you = Você
name-labelled = { $label }: { $text }
name-noted = { $name } ({ $note })

color-title-red = Vermelho
color-title-yellow = Amarelo
color-title-blue = Azul
color-title-green = Verde
color-title-pink = Rosa
color-title-teal = Turquesa
color-title-orange = Laranja
color-title-purple = Roxo
color-title-black = Preto
color-title-wild = Curinga

short-reverse = Inverter
short-skip = Pular
short-wild-swap-hands = Trocar
short-wild-shuffle-hands = Embaralhar
short-skip-everyone = Pular Todos
short-discard-all = Descartar Tudo
short-flip = Virar
short-wild-reverse-draw-four = Inverter +4
short-wild-color-roulette = Roleta
short-wild-draw-color = +Cor

card-name = { $color ->
    [Curinga] { $color } { $kind }
   *[other] { $kind } { $color }
}
card-printed = [{ $kind }:{ $color }]
cards-none = nenhuma carta

version-unknown = este jogo é da versão { $version }, e este programa lê a versão { $known }
version-newer = é preciso um uno mais novo
