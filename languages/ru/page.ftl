### Model-written translation of ../en/page.ftl.

page-language = Язык
page-your-name = Твоё имя
page-join = Войти
page-cancel = Отмена
page-close = Закрыть
page-rules = Правила
page-cards = { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}
page-points-short = { $count } очк.
page-seconds-short = { $count } с
page-percent = { $number }%
page-quoted = «{ $text }»
page-sentence = { $clause }.

page-welcome = Сыграем в UNO!
page-join-room = Войти в комнату { $code }
page-play-bots = Играть с ботами
page-open-room = Создать комнату для друзей
page-enter-code = Или введи код комнаты
page-watch = Только смотреть
page-another-game = Другая игра
page-earlier-games = Прошлые игры
page-carry-on = Продолжить как { $name }
page-room-code = Комната { $code }
page-need-code = Введи код комнаты или выбери другой способ играть.
page-need-name = Сначала введи имя.
page-default-name = Гость
page-practice = Правила: { $set }, боты: { $level } · Изменить
page-practice-title = Игра с ботами
page-practice-bots = Боты
page-set-classic = Классика
page-set-official = Официальные
page-set-simple = Простые
page-set-party = Вечеринка
page-set-no-mercy = Без пощады
page-set-flip = Флип
page-level-easy = легко
page-level-medium = средне
page-level-hard = сложно
page-level-expert = эксперт

page-connecting = Подключаемся к игре…
page-unreachable = Сервер не отвечает. Он ещё работает?
page-room-gone = Комната закрылась, или твоего места в ней больше нет.
page-not-through = Пока не отправилось…
page-offline-sent = Сейчас нет связи. Когда появится, проверь, всё ли отправилось.
page-offline-unsent = Сейчас нет связи. Попробуй снова, когда она появится.
page-stale = Тебя опередили. Посмотри ещё раз.
page-after-kicked = Здесь можно начать свою игру.
page-after-replaced = Продолжи здесь, чтобы вернуть его себе.
page-after-room-closed = Здесь можно создать новую.
page-after-gone = Попроси у ведущего ссылку или начни игру здесь.

page-show-room = Комната
page-show-chat = Чат
page-sound = Звук и вибрация
page-round = Раунд { $round }
page-watching = ты смотришь
page-your-turn = Твой ход!
page-their-turn = Ходит { $name }
page-bot-plays-for-you = За тебя играет бот

page-now-host = Теперь игру ведёшь ты.
page-queued = { $name } ждёт следующей раздачи. В разделе «Комната» можно сдать карты сразу.
page-rematch-asked = { $name } хочет начать заново. Согласиться можно в разделе «Комната».

page-players = Игроки
page-note-you = ты
page-note-host = ведёт игру
page-note-acting-host = пока ведёт
page-note-away = не в сети
page-note-waiting = ждёт
page-note-bot = бот: { $level }
page-bot-kind = Уровень бота
page-add-bot = Добавить бота
page-admit = Сдать карты
page-let-bot-play = Заменить ботом
page-make-host = Сделать ведущим
page-remove-bot = Убрать
page-send-out = Выгнать
page-host-keeps-seat = { $name } ведёт игру и остаётся за столом
page-ask-lock = Запереть комнату? Тогда { $name } не сможет вернуться.
page-lock = Запереть
page-watching-locked = Ты смотришь игру. Комната заперта.
page-watching-full = Ты смотришь игру. Свободных мест нет.
page-take-seat = Сесть за стол

page-invite = Позвать друзей
page-qr = QR-код ссылки
page-scan = Отсканируй или введи код
page-link = Ссылка на комнату
page-copy = Копировать
page-copied = Ссылка скопирована.
page-room = Комната
page-clock = Время на ход
page-clock-off = Без таймера
page-clock-seconds = { $count } { $count ->
    [one] секунда
    [few] секунды
   *[other] секунд
}
page-clock-minutes = { $count } { $count ->
    [one] минута
    [few] минуты
   *[other] минут
}
page-pace = Скорость ботов
page-pace-slow = Медленно
page-pace-normal = Обычно
page-pace-fast = Быстро
page-hints = Подсказки
page-hints-off = Выключены
page-hints-on = Включены
page-newcomers = Новые игроки
page-newcomers-welcome = Пускать
page-newcomers-locked = Не пускать
page-need-number = { $title }: введи целое число от { $least } до { $most }.
page-leave-room = Уйти из комнаты
page-ask-leave = Уйти из комнаты и освободить место?
page-leave = Уйти
page-start-over = Начать заново
page-ask-start-over = Закончить этот матч и начать новый?
page-agree-start-over = Да, начать заново
page-others-must-agree = Чтобы начать заново, нужно согласие остальных.
page-start = Начать игру
page-back-to-game = Вернуться к игре
page-waiting-to-start = Ждём, когда { $name } начнёт…

page-game = Игра
page-match = Матч
page-match-points = До { $count } { $count ->
    [one] очка
   *[other] очков
}
page-match-one-round = Один раунд
page-house-rules = Домашние правила
page-more-rules = Ещё правила
page-more-rules-changed = Ещё правила (изменено: { $count })
page-rules-dropped = В этих правилах по-своему задано: { $titles }.
page-box-dropped = Твои изменения карт отменены.
page-how-to-play = Как играть
page-how-to-win = Избавься от карт раньше всех. В свой ход нажми на приподнятую карту или возьми новую.
page-how-to-call = Нажми { $call }, прежде чем останется одна карта, а то тебя могут поймать.

page-own-cards = Свои карты
page-box-name = Название карты
page-box-name-hint = Название
page-box-colors = Её цвета
page-box-each-color = Каждого цвета
page-box-effect-1 = Что она делает
page-box-effect-2 = Второе действие
page-box-effect-3 = Третье действие
page-box-effect-4 = Четвёртое действие
page-box-effect-number = { $effect }: N
page-box-and-then = А потом…
page-box-put = Положить в коробку
page-box-how-to-change = Чтобы изменить свою карту, положи её в коробку ещё раз с тем же названием.
page-box-need-name = Дай карте название из букв.
page-box-added = Карта «{ $card }» в коробке.
page-box-card = Карта
page-box-then = { $first }, потом { $next }
page-box-no-effect = Без действия
page-box-copies = Штук
page-box-copies-each = Штук каждого цвета
page-box-points = Очки

page-call = UNO!
page-catch = Поймать
page-draw = Взять
page-draw-count = Взять { $count }
page-pass = Пас
page-challenge = Оспорить
page-hint = Подсказка
page-take-back = Вернуться на место

page-deck = Колода { $count }
page-new-card = НОВАЯ
page-tag-place = { $place }-е место
page-tag-out = вне игры
page-tag-bot-plays = играет бот
page-tag-away = не в сети
page-tag-partner = за тебя
page-tag-bot = бот
page-tag-no-call = без UNO!
page-tag-called = UNO
page-seat-facts = { $cards } { $cards ->
    [one] карта
    [few] карты
   *[other] карт
}, { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}
page-seat-backs = { $facts }. Обороты карт:

page-table = Стол
page-ring = Игроки
page-hand = Твои карты
page-top-card = Верхняя карта
page-color-in-force = Цвет:
page-after-count = { $count ->
    [one] карта
    [few] карты
   *[other] карт
}
page-after-stake = в счёт штрафа
page-on-turn = ходит
page-clockwise = Игра идёт по часовой стрелке
page-anticlockwise = Игра идёт против часовой стрелки

page-bubble-uno = UNO!
page-bubble-caught = Поймали!
page-bubble-skipped = Пропуск
page-bubble-jumped-in = Перехват!
page-bubble-knocked-out = Вне игры!
page-bubble-timed-out = Время вышло
page-bubble-swapped = Обмен!
page-bubble-bluff = Блеф!
page-bubble-no-bluff = Не блеф

page-ask-more = Положить ещё одну карту { $kind }?
page-one-more = Да, ещё одну
page-no-more = Нет, это всё
page-ask-color = Какой цвет?
page-ask-who-draws = Кто берёт карты?
page-ask-swap = С кем меняешься картами?
page-no-one = Ни с кем
page-too-late = Для этой карты уже поздно
page-cannot-draw = Сейчас брать нельзя.
page-cannot-play = Эта не подходит.
page-wait-for-turn = Дождись своего хода.
page-hint-equal = Примерно так же хорошо: { $move }.
page-held-bluff = Блеф! { $name } показывает карты:
page-held-no-bluff = Не блеф. { $name } показывает карты:

page-kind-skip = пропуск
page-kind-skip-all = пропуск всем
page-kind-reverse = разворот
page-kind-discard-all = сброс
page-kind-flip = переворот
page-kind-roulette = рулетка
page-kind-swap = обмен
page-kind-shuffle = перемешай
page-spoken-draw = возьми { $count }
page-spoken-draw-color = возьми цвет
page-sign-wild = Д
page-caption-skip-all = ВСЕ ЖДУТ
page-caption-reverse = РАЗВОРОТ
page-caption-discard-all = СБРОСЬ ВСЁ
page-caption-flip = ПЕРЕВОРОТ
page-caption-roulette = РУЛЕТКА
page-caption-swap = ОБМЕН
page-caption-shuffle = ПЕРЕМЕШАЙ
page-caption-color = ЦВЕТ

page-scores = Счёт
page-no-one-wins-match = В матче нет победителя
page-no-one-wins-round = В раунде { $round } нет победителя
page-you-win-match = Ты выигрываешь матч!
page-you-win-round = Ты выигрываешь раунд { $round }!
page-team-wins-match = Твоя команда выигрывает матч!
page-team-wins-round = Твоя команда выигрывает раунд { $round }!
page-wins-match = { $name } выигрывает матч
page-wins-round = { $name } выигрывает раунд { $round }
page-last-at-table = За столом только ты
page-ending-last-in = Все остальные выбыли из раунда.
page-ending-blocked = Раунд зашёл в тупик.
page-ending-others-left = Матч окончен: остальные ушли.
page-ending-abandoned = Матч окончен: игрока удалили.
page-goal-points = Играем до { $points } { $points ->
    [one] очка
   *[other] очков
}{ $best ->
    [low] ; чем меньше, тем лучше.
   *[high] .
}
page-goal-rounds = Играем { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[other] раундов
}{ $best ->
    [low] ; чем меньше очков, тем лучше.
   *[high] .
}
page-goal-both = Играем до { $points } { $points ->
    [one] очка
   *[other] очков
} или { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[other] раундов
}{ $best ->
    [low] ; чем меньше очков, тем лучше.
   *[high] .
}
page-column-player = Игрок
page-column-round = Раунд
page-column-total = Всего
page-place = { $place }-е место
page-went-out = Без карт
page-knocked-out = Вне раунда
page-left = Не в комнате
page-out-of-match = Вне матча
page-waiting-for-seats = Ждут раздачи: { $names }
page-waiting-to-deal = Ждём, когда { $name } раздаст…
page-next-round = Следующий раунд
page-go-to-room = В комнату
page-play-again = Сыграть ещё
page-other-rules = Другие правила
page-review = Разбор

page-reviewing = Разбираем твои ходы…
page-chance-round = Твой шанс выиграть раунд
page-chance-match = Твой шанс выиграть матч
page-review-top = На столе
page-review-hand = у тебя
page-retry = Переиграть

page-side = Журнал и чат
page-log = Журнал
page-chat = Чат
page-chat-hint = Напиши что-нибудь
page-chat-needs-seat = Сядь за стол, чтобы писать
page-command = Команда
page-command-hint = Команда или «помощь»
page-say = Отправить
page-run = Выполнить
page-question = { $question } { $answers }?
