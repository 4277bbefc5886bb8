### Model-written translation of ../en/events.ftl.

event-cut = { $player } { $player-who ->
    [you] тянешь
   *[other] тянет
} жребий: { $card }.
event-round-started = Раунд { $round }. { $player-who ->
    [you] Сдаёшь ты
   *[other] Сдаёт { $player }
}.
event-holds = { $player-who ->
    [you] У тебя
   *[other] У игрока { $player }
}: { $cards }.
event-buried = { $card } не может начать раунд и уходит под колоду.
event-first-card = Первая карта — { $card }.

event-color-named = { $player } { $player-who ->
    [you] заказываешь
   *[other] заказывает
} { $color } цвет.
event-jumped-in = { $player } { $player-who ->
    [you] перехватываешь
   *[other] перехватывает
} ход!
event-played = { $player } { $player-who ->
    [you] кладёшь
   *[other] кладёт
} { $card }.
event-drew-cards = { $player } { $player-who ->
    [you] берёшь
   *[other] берёт
} { $cards }.
event-drew-count = { $player } { $player-who ->
    [you] берёшь
   *[other] берёт
} { $count ->
    [1] карту
    [one] { $count } карту
    [few] { $count } карты
   *[other] { $count } карт
}.
event-drew-nothing = { $player } ничего не { $player-who ->
    [you] берёшь
   *[other] берёт
}: карты кончились.
event-drew-misfit = { $player } { $player-who ->
    [you] берёшь
   *[other] берёт
} { $cards } — { $count ->
    [1] не подходит
   *[other] ничего не подходит
}.
event-passed = { $player } { $player-who ->
    [you] пасуешь
   *[other] пасует
}.
event-uno = { $player } { $player-who ->
    [you] говоришь
   *[other] говорит
} UNO!
event-exposed = { $player } не { $player-who ->
    [you] говоришь
   *[other] говорит
} UNO.
event-caught = { $player } { $player-who ->
    [you] ловишь
   *[other] ловит
} { $other-who ->
    [you] тебя
   *[other] игрока { $other }
} на забытом UNO.
event-challenged = { $player } { $player-who ->
    [you] оспариваешь
   *[other] оспаривает
} { $other-who ->
    [you] твой ход
   *[other] ход игрока { $other }
}: { $guilty ->
    [yes] это блеф
   *[no] блефа нет
}.
event-challenged-shown = { $player } { $player-who ->
    [you] оспариваешь
   *[other] оспаривает
} { $other-who ->
    [you] твой ход
   *[other] ход игрока { $other }
}: { $guilty ->
    [yes] это блеф
   *[no] блефа нет
}. { $other } { $other-who ->
    [you] показываешь
   *[other] показывает
} карты: { $cards }.
event-left = { $player } { $player-who ->
    [you] уходишь и возвращаешь
   *[other] уходит и возвращает
} { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}.
event-joined = { $player } { $player-who ->
    [you] вступаешь
   *[other] вступает
} в игру.

event-skipped = { $player } { $player-who ->
    [you] пропускаешь
   *[other] пропускает
} ход.
event-skipped-all = Все остальные пропускают ход, и { $player-who ->
    [you] ты ходишь
   *[other] { $player } ходит
} снова.
event-reversed = Теперь игра идёт в { $direction ->
    [forward] прямом
   *[reversed] обратном
} направлении.
event-direction-changed = Направление игры меняется.
event-threatened = { $player-who ->
    [you] Тебе
   *[other] Игроку { $player }
} грозит штраф: { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}.
event-threatened-until-color = { $player-who ->
    [you] Тебе
   *[other] Игроку { $player }
} придётся брать карты, пока не выпадет этот цвет.
event-swapped = { $player } { $player-who ->
    [you] меняешься
   *[other] меняется
} картами с { $other-who ->
    [you] тобой
   *[other] игроком { $other }
}.
event-rotated = Все передают свои карты следующему игроку.
event-shuffled = Карты всех игроков перемешиваются и раздаются заново.
event-received = { $player } { $player-who ->
    [you] получаешь
   *[other] получает
}: { $cards }.
event-discarded = { $player } заодно { $player-who ->
    [you] сбрасываешь
   *[other] сбрасывает
} { $card }.
event-revealed = { $player } { $player-who ->
    [you] открываешь
   *[other] открывает
} { $card }.
event-turned-over = Все карты переворачиваются на { $side ->
    [light] светлую
   *[dark] тёмную
} сторону. Сверху — { $card }.
event-refilled = Из сброса в колоду идёт { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}.

event-round-won = { $player } { $player-who ->
    [you] выигрываешь
   *[other] выигрывает
} раунд.
event-blocked-no-cards = Никто не ходит и не берёт карт: раунд зашёл в тупик.
event-blocked-turn-limit = Ходы исчерпаны: раунд зашёл в тупик.
event-scored = { $player } { $player-who ->
    [you] получаешь
   *[other] получает
} { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}, всего { $total }.
event-placed = { $player } { $player-who ->
    [you] выходишь и занимаешь
   *[other] выходит и занимает
} { $place }-е место.
event-knocked-out = { $player } { $player-who ->
    [you] выбываешь
   *[other] выбывает
} из раунда: на руках { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}.
event-eliminated = { $player } { $player-who ->
    [you] выбываешь
   *[other] выбывает
} из матча.
event-match-drawn = Матч окончен, победителя нет.
event-match-won = { $player } { $player-who ->
    [you] выигрываешь
   *[other] выигрывает
} матч!
event-match-won-by-team = Матч выигрывает { $player-who ->
    [you] твоя команда
   *[other] команда игрока { $player }
}!

notice-rules = Правила: { $rules }.
notice-rules-changed = Правила: { $rules }, с изменениями: { $changes }.
notice-rules-replace = Прежние значения заменены: { $options }.
notice-cards-help = `помощь` расскажет, что делает каждая карта.
notice-option = Настройка { $option }: { $value }.
notice-box-dropped = Твои изменения в коробке отменены.
notice-seeded = Колода перетасована по новому числу seed.

notice-seated = Игроки: { $players }.
notice-left = { $player } { $player-who ->
    [you] уходишь
   *[other] уходит
}.
notice-joined = { $player } { $player-who ->
    [you] садишься
   *[other] садится
} за стол.
notice-renamed = { $player } теперь { $other }.
notice-dealer = Сдавать { $player-who ->
    [you] будешь ты
   *[other] будет { $player }
}.
notice-dealer-by-cut = Сдаёт тот, кто вытянет старшую карту.
notice-bot-plays = За { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} играет бот (уровень: { $bot }).
notice-human-plays = За { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} играет человек.
notice-bots-on = Боты играют.
notice-bots-held = Боты на паузе.
notice-view-of = Вид: { $player }.
notice-view = Вид: { $view ->
    [all] все карты
    [public] только открытое
    [turn] карты того, чей ход
   *[other] { $view }
}.

notice-hand = { $player } { $player-who ->
    [you] получишь
   *[other] получит
} { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}.
notice-hand-replaced = { $player } { $player-who ->
    [you] получишь
   *[other] получит
} взамен { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
}; прежние ушли под колоду.
notice-top = Первой картой будет { $card }.
notice-score = { $player } { $player-who ->
    [you] начнёшь
   *[other] начнёт
} со счётом { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}.
notice-detail = Поле позиции `{ $field }` задано.
notice-deck = В колоде { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}.
notice-reset = Стол очищен.

notice-pace = Боты ждут { $ms } мс перед каждым ходом.
notice-sort = Карты разложены по { $order ->
    [color] цветам
   *[number] числам
}.
notice-name = После команды `новая` твоё имя будет { $name }.
notice-undone = Отменено: { $count } { $count ->
    [one] команда
    [few] команды
   *[other] команд
}.
notice-saved = Сохранено: { $file }.
notice-loaded = Загружено: { $file }.

notice-fault-start = Программа игрока { $player } не запустилась.
notice-fault-timeout = Программа игрока { $player } дала сбой (время вышло); раунд доиграет random.
notice-fault-crash = Программа игрока { $player } дала сбой (авария); раунд доиграет random.
notice-fault-malformed = Программа игрока { $player } дала сбой (непонятный ответ); раунд доиграет random.
notice-fault-illegal = Программа игрока { $player } дала сбой (ход не по правилам); раунд доиграет random.
notice-timed-out = У { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} вышло время.
notice-interrupted = Боты остановлены; `bots on` запустит их снова.
notice-interrupted-enter = Боты остановлены; Enter запустит их снова.
