### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
    [command] jogue { $card }
   *[gerund] jogar { $card }
}
hint-move-jump-in = { $form ->
    [command] corte com { $card }
   *[gerund] cortar com { $card }
}
hint-move-color = { $form ->
    [command] escolha { $color }
   *[gerund] escolher { $color }
}
hint-move-take = { $form ->
    [command] compre as cartas
   *[gerund] comprar as cartas
}
hint-move-draw = { $form ->
    [command] compre
   *[gerund] comprar
}
hint-move-pass = { $form ->
    [command] fique com a carta comprada
   *[gerund] ficar com a carta comprada
}
hint-move-challenge = { $form ->
    [command] desafie
   *[gerund] desafiar
}
hint-move-catch = { $form ->
    [command] denuncie o UNO esquecido
   *[gerund] denunciar o UNO esquecido
}
hint-move-uno = { $form ->
    [command] grite UNO
   *[gerund] gritar UNO
}
hint-move-wait = { $form ->
    [command] espere
   *[gerund] esperar
}
hint-move-leave = { $form ->
    [command] desista
   *[gerund] desistir
}

hint-move-aiming = { $play } contra { $player-who ->
    [you] você
   *[other] { $player }
}
hint-move-naming = { $form ->
    [command] { $play } e escolha { $color }
   *[gerund] { $play } e escolher { $color }
}
hint-move-swapping = { $play } e { $form ->
    [command] troque
   *[gerund] trocar
} de mão com { $player-who ->
    [you] você
   *[other] { $player }
}
hint-move-another = { $form ->
   *[either] { $play } e mais um { $kind }
}
hint-move-calling = { $play }, e grite UNO
hint-move-with-call = { $play } gritando UNO
hint-move-without-call = { $play } sem gritar UNO

hint-percent = { $number }%
hint-wins = { $stake ->
    [match] { $command }: vence a partida em { $chance } das vezes.
   *[round] { $command }: vence em { $chance } das vezes.
}
hint-equal = { $command }: dá quase no mesmo.
hint-remark = { $line } { $remark }.

hint-beats = é melhor que { $beaten }, porque { $reason }
hint-bluff = é um blefe: se { $player-who ->
    [you] você
   *[other] { $player }
} desafiar, você compra { $count } { $count ->
    [1] carta
   *[other] cartas
}
hint-bluff-for-color = é um blefe: se { $player-who ->
    [you] você
   *[other] { $player }
} desafiar, você compra até sair a cor
hint-wrong-challenge = se errar, você compra { $count } { $count ->
    [1] carta
   *[other] cartas
}
hint-wrong-challenge-for-color = se errar, você compra até sair a cor, e mais ainda

reason-goes-out = assim você bate
reason-catches = { $player-who ->
    [you] você
   *[other] { $player }
} não gritou UNO e terá de comprar
reason-calls-uno = assim ninguém pode denunciar você
reason-nothing-fits = nenhuma carta serve
reason-likely-bluff = aqui { $player-who ->
    [you] você
   *[other] { $player }
} { $often } está blefando, e aí tem de comprar as cartas
reason-unlikely-bluff = aqui { $player-who ->
    [you] você
   *[other] { $player }
} { $often } está blefando, e errar o desafio custa mais 2 cartas
reason-shows-hand = acertando ou não, você vê { $player-who ->
    [you] a sua mão
   *[other] a mão de { $player }
}
reason-passes-penalty = isso repassa { $count } { $count ->
    [1] carta
   *[other] cartas
} para { $player-who ->
    [you] você
   *[other] { $player }
}
reason-leaves-fewer = assim você fica com { $count } { $count ->
    [1] carta
   *[other] cartas
} em vez de { $instead }
reason-sheds = assim você se livra de uma carta
reason-keeps-wild = assim você guarda { $card } para quando nada mais servir
reason-keeps = assim você guarda { $card } para depois
reason-strikes = isso faz { $player-who ->
    [you] você
   *[other] { $player }
} comprar { $count } { $count ->
    [1] carta
   *[other] cartas
}
reason-leaves-color = assim você fica com { $count } { $count ->
    [1] carta
   *[other] cartas
} em { $color } para seguir, e a outra jogada { $instead ->
    [0] não deixa nenhuma
   *[other] deixa { $instead }
} da cor dela
reason-cannot-play = assim { $player-who ->
    [you] você
   *[other] { $player }
} não joga antes da sua próxima vez

reason-drew-on = { $player-who ->
    [you] você
   *[other] { $player }
} { $count ->
    [1] comprou
    [2] comprou duas vezes
   *[other] comprou { $count } vezes
} no { $color }, e por isso consegue jogar { $often }
reason-backs = pelo verso das cartas, { $player-who ->
    [you] você
   *[other] { $player }
} consegue jogar depois { $often }
reason-can-play = assim { $player-who ->
    [you] você
   *[other] { $player }
} consegue jogar { $often }
reason-other-goes-out = { $player-who ->
    [you] você
   *[other] { $player }
} bate antes da sua próxima vez { $often }
reason-can-follow = na próxima vez, você consegue jogar { $often }
reason-is-penalised = assim você leva uma penalidade { $often }
reason-runs-out = você bate sem comprar de novo { $often }
reason-guilty = o desafio dá certo { $often }

reason-often = { $times ->
    [0] quase nunca
    [1] 1 vez em 10
    [10] quase sempre
   *[other] { $times } vezes em 10
}
reason-often-in-ten = { $times } vezes em 10, em vez de { $instead }
reason-often-in-hundred = { $times } { $times ->
    [1] vez
   *[other] vezes
} em 100, em vez de { $instead }
reason-often-instead = { $often }, em vez de { $instead }

lesson-goes-out = Quando puder jogar a última carta, jogue.
lesson-catches = Fique de olho em quem esquece o UNO, e denuncie.
lesson-calls-uno = Grite UNO quando ficar com uma carta só.
lesson-sheds = Quase sempre vale a pena jogar uma carta que serve.
lesson-likely-bluff = Desafie quem provavelmente tinha a cor anterior.
lesson-unlikely-bluff = Só desafie se tiver motivo para desconfiar de um blefe.
lesson-shows-hand = Ver a mão de alguém pode valer duas cartas.
lesson-passes-penalty = Repasse a penalidade sempre que puder.
lesson-leaves-fewer = Conte quantas cartas sobram depois de cada jogada.
lesson-keeps-wild = Guarde os curingas para o fim, mesmo que precise comprar.
lesson-keeps = Guarde as cartas fortes para a hora certa.
lesson-strikes = Use a carta de compra enquanto ela ainda atrasa alguém.
lesson-leaves-color = Fique na cor que você mais tem.
lesson-partner = Ajude a sua equipe a jogar.
lesson-drew-on = Lembre quais cores fizeram os outros comprar.
lesson-can-play = Dificulte a jogada de quem vem depois.
lesson-other-goes-out = Se alguém está quase batendo, o mais importante é impedir.
lesson-can-follow = Deixe uma carta para jogar na próxima vez.
lesson-is-penalised = Pense no que pode voltar contra você.
lesson-runs-out = Planeje a ordem das últimas cartas, para uma servir na outra.
lesson-no-choice = Não havia o que escolher.
lesson-no-mistake = Nenhuma jogada foi um erro claro.
lesson-no-reason = Havia uma jogada melhor.

review-heading = { $player-who ->
    [you] Rodada { $round }. { $lesson }
   *[other] Rodada { $round }, de { $player }. { $lesson }
}
review-chance = { $stake ->
    [match] Sua chance de vencer a partida:
   *[round] Sua chance de vencer a rodada:
}
chart-turn = turno
review-moment = No turno { $turn }, com { $top } na mesa, você tinha { $hand }.
review-blame = Depois de { $made }, sua chance caiu de { $before } para { $after }. { $verdict }
review-praise = Boa jogada! { $verdict } Sua chance foi de { $chance } em vez de { $instead }.
review-lucky = A sorte estava do seu lado.
review-unlucky = A sorte não ajudou.
review-left-out = A rodada foi muito longa, então { $count ->
    [1] sua primeira jogada ficou
   *[other] suas primeiras { $count } jogadas ficaram
} de fora.
review-summary = { $length } { $luck }

review-better = Era melhor { $better }.
review-better-since = Era melhor { $better }, porque { $reason }.
review-better-than = { $made } foi melhor que { $obvious }.
review-better-than-since = { $made } foi melhor que { $obvious }, porque { $reason }.

review-retry-same = É a mesma jogada de antes. Ela dá { $earlier }, e { $best } dá { $most }.
review-retry-best = Essa é a melhor jogada. Ela dá { $most } em vez de { $earlier }.
review-retry-other = { $outcome ->
    [better] Melhor que antes.
    [worse] Pior que antes.
   *[equal] Dá quase no mesmo.
} Essa jogada dá { $chance }, a primeira deu { $earlier }, e { $best } dá { $most }.
