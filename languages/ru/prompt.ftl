### Model-written translation of ../en/prompt.ftl.

prompt-welcome = Добро пожаловать в UNO!
prompt-rules = Правила: { $rules }.
prompt-rules-changed = Правила: { $rules }, с изменениями: { $changes }.
prompt-how-to-begin = `новая` начнёт игру с ботами, а `помощь` объяснит, как играть.
prompt-how-to-start = За столом { $players }. `начать` раздаст карты, а `помощь` объяснит игру.
prompt-player-called-and = Одного игрока зовут «and»: в файле пиши `игроки Аня Борис Вера`.
prompt-unfinished = У тебя есть незаконченная игра: введи `продолжить`.
prompt-unfinished-round = У тебя есть незаконченная игра ({ $players }, раунд { $round }): введи `продолжить`.
prompt-without-init = Запуск без твоего init.uno: { $error }

prompt-label-fetch = { $player }, нажми Enter
prompt-label-anyone = любой
prompt-label-unseat = Убрать их? (да/нет)

prompt-question = { $question }?
prompt-would-unseat = За столом { $players }, а `новая` сажает одного игрока против ботов.
prompt-seats-kept-rematch = Все остаются на местах; `реванш` начнёт для них новый матч.
prompt-seats-kept-start = Все остаются на местах; `начать` раздаст им карты.
prompt-say-uno = Осталась одна карта... Скорее вводи `уно`!
prompt-pass-keyboard = { $player-who ->
    [you] Теперь клавиатура твоя.
   *[other] Передай клавиатуру: ходит { $player }.
}
prompt-chance = Лови или перехватывай сейчас либо нажми Enter.
prompt-hands-hidden = Сначала просто нажми Enter. Пока карты скрыты, работают только `уно`, `поймать`, `перехват`, `отменить`, `сохранить`, `счёт`, `помощь` и `выход`.
prompt-earlier = До этого: { $event }

prompt-resumed = Твоя игра восстановлена.
prompt-game-kept = Игра сохранена: её продолжит `uno --resume{ $flags }`.
prompt-nothing-to-resume = продолжать нечего; чтобы начать игру, введи `новая`
prompt-autosave-damaged = Автосохранение { $path } повреждено и оставлено как есть.
prompt-autosave-unloadable = Автосохранение не загружается и оставлено как есть: { $error }
prompt-autosave-failed = Автосохранение не удалось: { $error }. { $advice }
prompt-autosave-failed-in = Автосохранение в { $path } не удалось: { $error }. { $advice }
prompt-autosave-stays = Прошлое автосохранение остаётся.
prompt-autosave-elsewhere = `сохранить ФАЙЛ` запишет игру в другое место.
prompt-no-home = нет домашней папки

prompt-terminal-unusable = не удаётся работать с терминалом: { $error }
prompt-not-utf8 = Это не UTF-8; проверь кодировку терминала.
prompt-history-moved = История в { $path } повреждена; теперь она в { $aside }.
prompt-history-damaged = История в { $path } повреждена и вестись не будет.
prompt-history-not-kept = Не удаётся хранить историю в { $path }: { $error }.

replay-nothing-dealt = в { $path } нет раздачи, так что смотреть нечего
replay-how-to-step = Enter или `вперёд` — следующий ход, `назад` — предыдущий, `перейти ХОД` — любой.
replay-how-to-view = `view ИМЯ` покажет карты одного игрока. Введи ход, чтобы играть с этого места.
replay-heading = Шаг { $place } из { $last }: раунд { $round }, ход { $turn }.
replay-at-end = Это конец игры.
replay-at-start = Это первая раздача.
replay-no-such-turn = Раунд { $round } кончается на ходу { $turn }.
replay-no-such-round = В игре есть раунды с { $first } по { $last }.
replay-not-open = `uno replay ФАЙЛ` откроет игру для просмотра; здесь ход можно `отменить`.
replay-offer-retry = `переиграть 1` даст попробовать этот ход заново.
replay-review-first = Сначала нужен `разбор`: он отметит ходы, которые стоит переиграть.
replay-marked = Разбор отметил { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}.
replay-impossible = Эту игру нельзя воспроизвести.
replay-retry-heading = Раунд { $round }, ход { $turn }, ещё раз. `отменить` вернёт игру как было.

stats-title = { $player-who ->
    [you] Твои победы
   *[other] Победы игрока { $player }
}:
stats-title-of-text = Победы игрока { $name }:
stats-against = против
stats-rounds = раунды
stats-matches = матчи
stats-wins = { $won } из { $played }
stats-none = С ботами ещё не доиграно ни одного раунда.
stats-unreadable = В { $path } не удалось прочитать { $count } { $count ->
    [one] строку
    [few] строки
   *[other] строк
}.
stats-not-kept = Не удаётся хранить твои результаты в { $path }: { $error }.
stats-nowhere = на этом компьютере негде хранить твои результаты

written-file = Записано: { $path }.
written-starts = `uno { $path }` запустится с этими правилами, игроками и настройками и заново перетасует колоду.
written-always-starts = Теперь `уно` запускается с этими правилами, игроками и настройками и заново тасует колоду.
written-earlier = Прежний файл теперь называется { $path }.
written-holds-other = в { $path } хранится что-то другое, поэтому файл не тронут; выбери другое имя
written-exists = { $path } уже существует; выбери другое имя
written-nothing-dealt = карты не розданы, так что проверять нечего
written-golden = Записаны { $path } и протокол, в них видны все карты. Запуск: `uno test { $quoted }`.
written-lost = Файл не хранит { $parts }; `сохранить ФАЙЛ` запишет всё.
written-lost-deck = изменения колоды
written-lost-hands = заданные карты игроков
written-lost-position = позицию
written-lost-top = первую карту
written-lost-scores = начальный счёт
written-lost-dealer = сдающего
written-lost-bots = внешних ботов
written-lost-bots-off = `bots off`
