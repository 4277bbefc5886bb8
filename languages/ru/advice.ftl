### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
    [command] сыграй
   *[gerund] сыграть
} { $card }
hint-move-jump-in = { $form ->
    [command] перехвати
   *[gerund] перехватить
} ход картой { $card }
hint-move-color = { $form ->
    [command] закажи
   *[gerund] заказать
} { $color }
hint-move-take = { $form ->
    [command] возьми
   *[gerund] взять
} карты
hint-move-draw = { $form ->
    [command] возьми
   *[gerund] взять
} карту
hint-move-pass = { $form ->
    [command] оставь
   *[gerund] оставить
} взятую карту себе
hint-move-challenge = { $form ->
    [command] оспорь
   *[gerund] оспорить
} ход
hint-move-catch = { $form ->
    [command] поймай
   *[gerund] поймать
} на забытом UNO
hint-move-uno = { $form ->
    [command] скажи
   *[gerund] сказать
} UNO
hint-move-wait = { $form ->
    [command] подожди
   *[gerund] подождать
}
hint-move-leave = { $form ->
    [command] уйди
   *[gerund] уйти
}

hint-move-aiming = { $player-who ->
    [you] { $play } против тебя
   *[other] { $play } против игрока { $player }
}
hint-move-naming = { $play } и { $form ->
    [command] закажи
   *[gerund] заказать
} { $color }
hint-move-swapping = { $play } и { $form ->
    [command] поменяйся
   *[gerund] поменяться
} картами с { $player-who ->
    [you] тобой
   *[other] игроком { $player }
}
hint-move-another = { $form ->
   *[either] { $play } и ещё одну карту { $kind }
}
hint-move-calling = { $play } и скажи UNO
hint-move-with-call = { $play } и сказать UNO
hint-move-without-call = { $play } и не сказать UNO

hint-percent = { $number }%
hint-wins = { $command }: шанс выиграть { $stake ->
    [match] матч
   *[round] раунд
} — { $chance }.
hint-equal = { $command }: примерно так же хорошо.
hint-remark = { $line } { $remark }.

hint-beats = это лучше, чем { $beaten }, ведь { $reason }
hint-bluff = это блеф: если { $player-who ->
    [you] ты его оспоришь
   *[other] { $player } его оспорит
}, ты возьмёшь { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}
hint-bluff-for-color = это блеф: если { $player-who ->
    [you] ты его оспоришь
   *[other] { $player } его оспорит
}, ты будешь брать карты до нужного цвета
hint-wrong-challenge = если ошибёшься, возьмёшь { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}
hint-wrong-challenge-for-color = если ошибёшься, будешь брать карты до нужного цвета и ещё сверх того

reason-goes-out = у тебя не остаётся карт
reason-catches = { $player-who ->
    [you] ты молчишь про UNO и возьмёшь
   *[other] { $player } молчит про UNO и возьмёт
} за это карты
reason-calls-uno = тогда тебя никто не поймает
reason-nothing-fits = ни одна карта не подходит
reason-likely-bluff = { $player-who ->
    [you] ты тут блефуешь { $often } и тогда берёшь
   *[other] { $player } тут блефует { $often } и тогда берёт
} карты
reason-unlikely-bluff = { $player-who ->
    [you] ты тут блефуешь
   *[other] { $player } тут блефует
} { $often }, а ошибка стоит ещё 2 карты
reason-shows-hand = ты в любом случае увидишь { $player-who ->
    [you] свои карты
   *[other] карты игрока { $player }
}
reason-passes-penalty = тогда { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
} { $player-who ->
    [you] берёшь ты
   *[other] берёт { $player }
}
reason-leaves-fewer = у тебя останется { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}, а не { $instead }
reason-sheds = так ты избавляешься от карты
reason-keeps-wild = { $card } останется на случай, когда больше нечем ходить
reason-keeps = { $card } останется на потом
reason-strikes = тогда { $player-who ->
    [you] ты берёшь
   *[other] { $player } берёт
} { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}
reason-leaves-color = у тебя останется { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
} того же цвета ({ $color }), а после другого хода — { $instead ->
    [0] ни одной
   *[other] { $instead }
}
reason-cannot-play = тогда { $player-who ->
    [you] ты не сможешь
   *[other] { $player } не сможет
} сыграть до твоего следующего хода

reason-drew-on = на { $color } цвет { $player-who ->
    [you] тебе
   *[other] игроку { $player }
} уже { $count ->
    [1] пришлось
    [2] дважды пришлось
    [few] { $count } раза пришлось
   *[other] { $count } раз пришлось
} брать карту, так что ход найдётся { $often }
reason-backs = судя по оборотам карт, у { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} найдётся ход { $often }
reason-can-play = тогда у { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} найдётся ход { $often }
reason-other-goes-out = { $player-who ->
    [you] ты выходишь
   *[other] { $player } выходит
} до твоего следующего хода { $often }
reason-can-follow = в следующий раз у тебя найдётся ход { $often }
reason-is-penalised = потом тебе достаётся штраф { $often }
reason-runs-out = ты выходишь, больше не беря карт, { $often }
reason-guilty = блеф подтверждается { $often }

reason-often = { $times ->
    [0] очень редко
    [10] почти всегда
    [few] { $times } раза из 10
   *[other] { $times } раз из 10
}
reason-often-in-ten = { $times } { $times ->
    [few] раза
   *[other] раз
} из 10 вместо { $instead }
reason-often-in-hundred = { $times } { $times ->
    [few] раза
   *[other] раз
} из 100 вместо { $instead }
reason-often-instead = { $often }, а не { $instead }

lesson-goes-out = Можешь сыграть последнюю карту — играй.
lesson-catches = Следи, кто забывает сказать UNO, и лови.
lesson-calls-uno = Остаётся одна карта — говори UNO.
lesson-sheds = Подходящую карту обычно стоит сыграть.
lesson-likely-bluff = Оспаривай, если у соперника, похоже, есть прежний цвет.
lesson-unlikely-bluff = Оспаривай, только когда есть повод подозревать блеф.
lesson-shows-hand = Заглянуть в чужие карты иногда стоит двух штрафных.
lesson-passes-penalty = Переводи штраф дальше, когда можешь.
lesson-leaves-fewer = Считай, сколько карт останется после каждого хода.
lesson-keeps-wild = Береги джокеры до конца, даже если придётся брать карту.
lesson-keeps = Береги сильные карты для важного момента.
lesson-strikes = Играй штрафную карту, пока она ещё может задержать соперника.
lesson-leaves-color = Держись цвета, которого у тебя больше всего.
lesson-partner = Помогай напарнику ходить.
lesson-drew-on = Запоминай, на каких цветах другие берут карты.
lesson-can-play = Ходи так, чтобы другим было трудно ответить.
lesson-other-goes-out = Если кто-то вот-вот выйдет, главное — помешать.
lesson-can-follow = Оставляй себе карту для следующего хода.
lesson-is-penalised = Думай, чем тебе могут ответить.
lesson-runs-out = Продумай порядок последних карт, чтобы каждая подходила к предыдущей.
lesson-no-choice = Выбирать было не из чего.
lesson-no-mistake = Явных ошибок не было.
lesson-no-reason = Можно было найти ход получше.

review-heading = { $player-who ->
    [you] Раунд { $round }. { $lesson }
   *[other] Раунд { $round }, игрок { $player }. { $lesson }
}
review-chance = Твой шанс выиграть { $stake ->
    [match] матч
   *[round] раунд
}:
chart-turn = ход
review-moment = Ход { $turn }. На столе: { $top }. У тебя: { $hand }.
review-blame = Решение { $made } снизило твой шанс с { $before } до { $after }. { $verdict }
review-praise = Отличный ход! { $verdict } Твой шанс стал { $chance } вместо { $instead }.
review-lucky = Тебе везло.
review-unlucky = Тебе не везло.
review-left-out = Раунд был очень длинным, поэтому разбор пропускает { $count } { $count ->
    [one] твой ход
    [few] твоих хода
   *[other] твоих ходов
} в начале.
review-summary = { $length } { $luck }

review-better = Лучше было { $better }.
review-better-since = Лучше было { $better }, ведь { $reason }.
review-better-than = { $made } было лучше, чем { $obvious }.
review-better-than-since = { $made } было лучше, чем { $obvious }, ведь { $reason }.

review-retry-same = Это тот же ход, что и раньше. Он даёт { $earlier }, а если { $best }, будет { $most }.
review-retry-best = Это лучший ход. Он даёт { $most } вместо { $earlier }.
review-retry-other = { $outcome ->
    [better] Это лучше, чем раньше.
    [worse] Это хуже, чем раньше.
   *[equal] Это примерно так же, как раньше.
} Сейчас шанс { $chance }, в первый раз был { $earlier }, а если { $best }, будет { $most }.
