### Model-written translation of ../en/room.ftl.

lobby-unknown-room = комнаты с кодом { $code } нет
lobby-unknown-room-advice = уточни код у ведущего
lobby-bad-token = места с таким ключом нет: в ключе опечатка, место освободили или комната закрылась
lobby-too-many-guesses = с этого адреса слишком много неверных кодов; подожди минуту
lobby-server-full = сервер заполнен: на нём { $count } { $count ->
    [one] комната
    [few] комнаты
   *[other] комнат
}
lobby-server-full-fix = в готовую комнату можно `войти`
lobby-server-full-advice = войди в готовую комнату или попробуй позже
lobby-too-many-rooms = с этого адреса создано слишком много комнат
lobby-too-many-rooms-fix = комната закроется, когда все введут `уйти`
lobby-too-many-rooms-advice = вернись в одну из них или уйди из неё, чтобы она закрылась
lobby-no-random-numbers = у сервера нет случайных чисел: { $error }
lobby-cannot-save = сервер не может сохранить новую комнату ({ $error })

room-welcome =
    Ты — { $player }, в комнате { $code }. Друзья вводят `войти { $code } ИМЯ`.
    Если связь оборвётся, подключись снова и введи `назад { $token }`.
room-welcome-watcher = Ты смотришь игру в комнате { $code }. `войти ИМЯ` посадит тебя за стол.
room-locked = комната заперта
room-locked-advice = попроси ведущего открыть её или просто смотри
room-full = мест нет: в комнате { $count } { $count ->
    [one] игрок
    [few] игрока
   *[other] игроков
}
room-full-advice = попроси ведущего освободить место или просто смотри
room-can-watch = можно посмотреть: `watch { $code }`
room-too-many-watchers = зрителей в комнате может быть не больше { $count }
room-too-many-watchers-advice = попробуй позже
room-joined-already = ты уже за столом
room-joined-already-fix = `переименовать ИМЯ` сменит твоё имя
room-called-you = в комнате нельзя назваться You
room-called-you-advice = введи своё имя
room-cannot-read = сервер не может прочитать журнал этой комнаты

room-refused = Не получится: { $error }
room-question = { $label } { $answers }?
room-not-utf8 = эта строка — не текст в UTF-8
room-several-lines = отправляй по одной строке в сообщении
room-bad-json = ошибка в JSON: { $error }
room-bad-json-fix = отправь { $example }
room-too-fast = слишком быстро; сервер принимает { $count } { $count ->
    [one] строку
    [few] строки
   *[other] строк
} в секунду
room-too-much-chat = слишком много сообщений; подожди секунду
room-stale = после обновления { $number } игра ушла вперёд
room-stale-advice = посмотри ещё раз
room-move-limit = ходов в матче в комнате может быть не больше { $count }
room-move-limit-fix = `реванш` начнёт новый
room-move-limit-advice = начни новый матч
room-unwritable = это нельзя записать в журнал
room-cannot-save = сервер не может сохранить игру ({ $error }), поэтому ничего не сделано
room-cannot-save-advice = попробуй чуть позже

room-has-a-seat = { $player } уже за столом
room-has-left = { $player } уже не в комнате
room-is-a-bot = { $player } — бот
room-is-here = { $player } здесь и играет
room-is-here-fix = чтобы добавить бота, укажи новое имя
room-briefly-away = { $player } не в сети меньше минуты
room-briefly-away-advice = дай время вернуться
room-heir-away = { $player } не в сети
room-heir-away-advice = выбери того, кто здесь
room-stays-host = ты только замещаешь ведущего, им остаётся { $player }
room-cannot-kick-host = ты только замещаешь игрока { $player }, а ведущего выгнать нельзя
room-cannot-kick-host-advice = на этом месте может играть бот
room-too-many-playouts = в комнате у бота `эксперт` пробных партий не больше { $count }

room-no-hints = в этой комнате подсказки выключены
room-no-hints-fix = ведущий может их разрешить: `подсказки вкл`
room-study-dropped = если отключиться, подсказка или разбор пропадут
room-study-dropped-fix = оставайся на связи до ответа
room-retry-not-alone = переиграть ход можно, только когда все твои соперники — боты
room-retry-unreviewed = переиграть можно лишь ход из только что разобранного раунда
room-retry-unreviewed-fix = после раунда введи `разбор`
room-retry-unmarked = разбор отметил { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}
room-retry-other-players = после того хода состав игроков изменился

room-away = { $player } не в сети.
room-returned = { $player } снова здесь.
room-queued = { $player } заходит и ждёт раздачи.
room-renamed = { $other } теперь { $player }.
room-rematch-asked = { $player } просит реванш. Он начнётся, когда попросят все игроки.
room-deal-opened = Теперь следующий раунд может раздать любой.
room-kicked = { $player } покидает комнату по решению ведущего.
room-left = { $player } уходит из комнаты.
room-host-changed = Теперь игру ведёт { $player }.
room-lock-on = Комната заперта: больше никто не сядет за стол.
room-lock-off = Комната открыта для новых игроков.
room-clock-set = На ход даётся { $seconds } { $seconds ->
    [one] секунда
    [few] секунды
   *[other] секунд
}.
room-clock-off = Таймер выключен.
room-pace-set = Боты ждут { $ms } мс перед каждым ходом.
room-hints-on = Подсказки включены.
room-hints-off = Подсказки выключены.
room-clock-warning = У игрока { $player } остаётся { $seconds } { $seconds ->
    [one] секунда
    [few] секунды
   *[other] секунд
}.
room-timed-out = У игрока { $player } вышло время.
room-retried = Возвращаемся к ходу { $turn } для новой попытки.
room-reseated = Стол очищен для нового матча.

room-played-by-a-bot = За тебя играет бот. Нажми Enter, чтобы вернуться на место.
room-waiting-list = Ждут раздачи: { $names }.
room-you-start = `начать` раздаст карты, `бот Ада легко` добавит бота, `помощь` объяснит остальное.
room-host-starts = Ждём, когда { $player } раздаст. Чат — `сказать привет`, справка — `помощь`.
room-enter-deals = Enter раздаст следующий раунд.
room-next-deals = `дальше` раздаст следующий раунд.
room-host-deals = Ждём, когда { $player } раздаст следующий раунд.
room-you-rematch = `реванш` начнёт новый матч, а `правила НАБОР` сменит игру.
room-host-rematches = Матч окончен; { $player } может начать новый.

room-heading = Комната { $code }:
room-heading-locked = Комната { $code }, заперта:
room-note-you = ты
room-note-host = во главе стола
room-note-away = не в сети
room-note-waiting = ждёт
room-note-left = не в комнате
room-note-bot = бот: { $kind }
room-note-stand-in = играет бот: { $kind }
room-settings = Таймер { $seconds } с, темп { $ms } мс, подсказки { $hints ->
    [yes] включены
   *[no] выключены
}.
room-settings-no-clock = Таймер выключен, темп { $ms } мс, подсказки { $hints ->
    [yes] включены
   *[no] выключены
}.
room-watchers = За игрой { $count ->
    [one] следит { $count } зритель
    [few] следят { $count } зрителя
   *[other] следят { $count } зрителей
}.

room-farewell-quit = До встречи!
room-farewell-left = Ты больше не в комнате.
room-farewell-kicked = Тебя удалили из комнаты.
room-farewell-replaced = Твоё место теперь открыто на другом экране.
room-farewell-closed = Комната закрылась.
room-farewell-stopping = Сервер останавливается.
room-farewell-too-late = Время на вход в комнату вышло; подключись снова.
room-farewell-too-many = С этого адреса слишком много подключений; сначала закрой одно.
room-farewell-too-fast = Слишком много проверок связи; подключись снова.
room-farewell-wrong-codes = Слишком много неверных кодов; спроси верный у ведущего и подключись снова.
room-farewell-not-http = Этот порт принимает команды UNO; страница — на другом.

join-welcome = Ты — { $player }, в комнате { $code }.
join-question = { $answers }?
join-not-sent = Не отправлено: связи пока нет. `выход` прекратит попытки.
join-lost = Связь потеряна: { $cause }.
join-no-answer = сервер не отвечает
join-hung-up = сервер разорвал связь
join-strange-server = он отвечает не как сервер комнат UNO, а так: `{ $text }`
join-not-back = сервер так и не ответил
join-may-be-lost = Строка `{ $line }` могла не дойти.
join-trying-again = Пробуем вернуться...
join-connected-again = Связь восстановлена.
join-cannot-play = не удаётся играть на { $server }: { $cause }
join-can-watch = { $cause }; чтобы посмотреть, напиши `--watch` вместо имени
join-needs-a-name = добавь своё имя в конец команды
join-host-chooses = тасовку, правила и ботов выбирает ведущий
join-no-json = это строка ввода; для JSON подключись к порту комнаты и отправь `json`
join-no-network = не удаётся запустить сеть: { $error }
join-seat-kept = Место остаётся за тобой: та же команда вернёт тебя в игру.
join-seat-not-kept = После команды `выход` твоё место не сохранится: { $error }.
join-no-home = нет домашней папки
join-seat-damaged = Файл { $path } повреждён или создан более новой версией; он не тронут.

host-open-here = Комната { $code } открыта только на этом компьютере. Как войти:
host-open = Комната { $code } открыта и доступна в локальной сети. Как войти:
host-by-uno = uno join { $server }/{ $code } ИМЯ
host-by-nc = nc { $address } { $port }    а затем    join { $code } ИМЯ
host-other-addresses = Если адрес не работает, у этого компьютера есть и другие: { $addresses }.
host-stays-open = Комната открыта, пока ты не нажмёшь Ctrl-C.
host-room-kept = Комната сохранена: `{ $command }` откроет её снова.
host-room-not-kept = Эту комнату не удаётся сохранить для `--resume`: { $error }.
host-no-folder = не удаётся создать папку для комнаты: { $error }
host-unusable-folder = не удаётся хранить комнаты в { $path }: { $error }
host-nothing-to-resume = сохранённой комнаты нет; `uno host` создаст новую
