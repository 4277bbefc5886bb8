### Model-written translation of ../en/table.ftl.

todo-turn = { $player-who ->
    [you] Твой ход
   *[other] Ходит { $player }
}.
todo-turn-paused = { $player-who ->
    [you] Твой ход
   *[other] Ходит { $player }
}; если никто не перехватывает, введи `ждать`.
todo-must-name-color = { $player } { $player-who ->
    [you] заказываешь
   *[other] заказывает
} цвет.
todo-must-play-more = { $player-who ->
    [you] Тебе
   *[other] Игроку { $player }
} нужно положить ещё карту с тем же числом.
todo-may-play-drawn = { $player } { $player-who ->
    [you] можешь
   *[other] может
} сыграть взятую карту.
todo-may-play-drawn-or-pass = { $player } { $player-who ->
    [you] можешь
   *[other] может
} сыграть взятую карту, если она подходит, или спасовать.
todo-chance = Боты ждут: { $player-who ->
    [you] ты можешь
   *[other] { $player } может
} ввести { $commands }.
todo-in-next-deal = Ты играешь со следующей раздачи.
todo-waiting-for-seat = Тебе сдадут карты, когда освободится место.

todo-marked-card = карту со знаком *
todo-play-or-draw = Сыграй { $cards } или введи `взять`.
todo-play = Сыграй { $cards }.
todo-draw = Ходить нечем: введи `взять`.
todo-play-or-keep = { $card } подходит. Сыграть? { $room ->
    [yes] Введи
   *[no] Ответь
} `да` или `нет`.
todo-play-drawn = { $card } подходит, и эту карту нужно `сыграть`.
todo-pass = Карта не подходит: введи `пас`.
todo-play-more = Теперь сыграй { $cards }.
todo-jump-in = Возможен `перехват`: сыграй { $cards }.
todo-color = Выбери цвет: { $colors }.
todo-color-to-draw = Выбери цвет, до которого будешь брать карты: { $colors }.
todo-take = Нужно `взять` { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}.
todo-take-or-stack = Нужно `взять` { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
} или перевести штраф, сыграв { $cards }.
todo-take-until = Введи `взять`: карты пойдут, пока не выпадет { $color }.
todo-challenge = Можно и `оспорить`: если у { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} был { $color } цвет, карты возьмёт соперник; если нет, ты берёшь { $more ->
    [yes] ещё { $count }
   *[no] { $count }
}.
todo-challenge-unnamed = Можно и `оспорить`: если у соперника был { $color } цвет, карты достанутся сопернику; если нет, ты берёшь { $more ->
    [yes] ещё { $count }
   *[no] { $count }
}.

todo-tap-seat-back = За тебя играет бот. Коснись экрана, чтобы вернуться.
todo-tap-uno = Скорее жми UNO!
todo-tap-turn = { $player-who ->
    [you] Твой ход
   *[other] Ходит { $player }
}
todo-tap-play-or-draw = Твой ход! Сыграй приподнятую карту или возьми.
todo-tap-play = Твой ход! Нажми на приподнятую карту.
todo-tap-draw = Твой ход. Ходить нечем — возьми карту.
todo-tap-play-or-keep = Новая карта подходит! Сыграй или пасуй.
todo-tap-play-drawn = Новая карта подходит. Сыграй её!
todo-tap-pass = Новая карта не подходит — пасуй.
todo-tap-play-more = Теперь нажми на следующую карту.
todo-tap-jump-in = Можно перехватить ход!
todo-tap-take = Возьми { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}.
todo-tap-take-or-stack = Возьми { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
} или переведи их.
todo-tap-take-until = Бери, пока не выпадет { $color }.
todo-tap-challenge = Или оспорь: если был { $color }, берёт соперник; если нет, ты берёшь { $more ->
    [yes] ещё { $count }
   *[no] { $count }
}.

ask-color = Какой цвет?
ask-who-draws = Кто берёт карты?
ask-swap = С кем меняешься?
ask-card = Какая карта?
ask-move = Какой ход?

look-peek = (по секрету) { $answer }
look-refused = Отказ ({ $code }): { $error }
look-removed = Убрана карта { $card }.
look-hand-points = { $player }: { $cards } ({ $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
})
look-no-moves = В этом виде доступных ходов нет.
look-cancelled = Карта не сыграна.
look-empty-log = В журнале пусто.
look-card = { $card }: код действия { $code }, стоимость { $value }
look-by-symbol = По знаку:
look-by-color = По цвету:
look-by-both = По обоим:
look-scores-single = Счёт (один раунд): { $scores }
look-scores-rounds = Счёт ({ $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[other] раундов
}): { $scores }
look-scores-target = Счёт (до { $target }): { $scores }
look-scores-target-or-rounds = Счёт (до { $target } или { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[other] раундов
}): { $scores }
look-no-players = нет игроков
look-rules = Правила: { $rules }, игроков от { $least } до { $most }.
look-box-changed = Состав карт изменён; его покажет `коробка`.

look-state = Раунд { $round }, фаза { $phase }, направление { $direction ->
    [forward] прямое
   *[reversed] обратное
}. Сверху { $card }; в колоде { $deck }, в сбросе { $discards }.
look-setup = Фаза подготовки; в колоде { $deck }.
look-side = В игре { $side ->
    [light] светлая
   *[dark] тёмная
} сторона.
look-side-and-back = В игре { $side ->
    [light] светлая
   *[dark] тёмная
} сторона; на колоде — { $card }.
look-row-out = { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}, вне игры
look-row-count = { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}, { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}
look-row-cards = { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}, { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}: { $cards }
look-row-backs = обороты: { $cards }
look-at-stake = Грозит штраф: { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}.
look-places = Места: { $players }.
look-exposed = Без UNO: { $player }.
look-winner = Победитель прошлого раунда: { $player }.
look-champion = Чемпион: { $player }.

panel-face-reverse = Реверс
panel-face-skip-everyone = ПрВсем
panel-face-discard-all = Сброс
panel-face-reverse-draw-four = Рев+4
panel-face-roulette = Рулет.
panel-face-shuffle-hands = Тасуй
panel-face-wild = Джокер
panel-face-any = любой

panel-top = Сверху: { $card }
panel-deck = Колода: { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}
panel-deck-back = Колода: { $count }, { $card }
panel-round-to = Раунд { $round }, игра до { $target }
panel-round-of = Раунд { $round } из { $rounds }

panel-counts = Карты: { $counts }
panel-last-card = { $player } 1!
panel-last-card-no-call = { $player } 1 (без UNO)
panel-backs = { $player-who ->
    [you] Твои обороты
   *[other] Обороты у игрока { $player }
}: { $cards }
panel-team = Команда: { $player } и { $partners }
panel-partner = { $player-who ->
    [you] ты
   *[other] { $player }
}
panel-hand = { $player-who ->
    [you] Твои карты
   *[other] Карты игрока { $player }
}
panel-own-hand = Твои карты
panel-near-mercy = У тебя { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}; наберёшь { $limit } — выбываешь.
panel-call-now = { $room ->
    [yes] Введи
   *[no] Скажи
} `уно`, пока тебя не поймали!
panel-catch = { $player } { $player-who ->
    [you] молчишь
   *[other] молчит
} про UNO: можно `поймать`!
panel-multiples = Одинаковые числа можно класть вместе: `{ $command }`.
panel-call-due = Добавь к ходу `уно`, а то тебя могут поймать.
panel-or-enter = Или нажми Enter, чтобы продолжить.
panel-or-wait = Или введи `ждать`.
panel-bots-held = Нажми Enter, и боты продолжат.

summary-places = Места: { $players }
summary-holds = { $player-who ->
    [you] У тебя
   *[other] У игрока { $player }
}: { $cards }
summary-knocked-out = { $player } { $player-who ->
    [you] выбываешь
   *[other] выбывает
}
summary-knocked-out-points = { $player } { $player-who ->
    [you] выбываешь
   *[other] выбывает
}: { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}
summary-points = { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}
summary-sum = { $parts } = { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}
summary-scorer = { $player } { $player-who ->
    [you] получаешь
   *[other] получает
} { $sum }.
summary-team-scorer = { $player-who ->
    [you] Твоя команда
   *[other] Команда игрока { $player }
} получает { $sum }.
summary-eliminated = { $player } { $points } (вне игры)
summary-final = Итоговый счёт: { $scores }
summary-after-round = Счёт после раунда { $round } из { $rounds }: { $scores }
summary-first-to = Счёт, игра до { $target }: { $scores }
summary-lowest-wins = Счёт, игра до { $target }, чем меньше, тем лучше: { $scores }
summary-out-at = Счёт, выбывание при { $target }: { $scores }
summary-review = `разбор` оценит твои ходы.
summary-review-named = `разбор ИМЯ` оценит ходы игрока.
summary-next-round = Enter раздаст следующий раунд.
summary-rematch = `реванш` начнёт новый матч.

undone-list = Отменено: { $what }.
undone-play = { $player-who ->
    [you] твоя карта { $card }
   *[other] карта { $card } игрока { $player }
}
undone-color = { $player-who ->
    [you] твой выбор цвета
   *[other] выбор цвета игроком { $player }
} ({ $color })
undone-draw = { $player-who ->
    [you] твой добор
   *[other] добор игрока { $player }
}
undone-pass = { $player-who ->
    [you] конец твоего хода
   *[other] конец хода игрока { $player }
}
undone-uno = { $player-who ->
    [you] твоё UNO
   *[other] UNO игрока { $player }
}
undone-catch = { $player-who ->
    [you] твоё «поймать»
   *[other] «поймать» от игрока { $player }
}
undone-challenge = { $player-who ->
    [you] твоё «оспорить»
   *[other] «оспорить» от игрока { $player }
}
undone-leave = { $player-who ->
    [you] твой уход
   *[other] уход игрока { $player }
}
undone-wait = ожидание
undone-with-replies = { $item } (и { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
} следом)
undone-game = смена игры
undone-deal = раздача
undone-abandon = завершение матча
undone-seating = смена мест
undone-arrangement = расстановка
undone-rules = смена правил
undone-seed = новая тасовка
undone-bots = переключение ботов
undone-repeat = повторное UNO
undone-earlier = ещё { $count } { $count ->
    [one] команда
    [few] команды
   *[other] команд
} до этого
