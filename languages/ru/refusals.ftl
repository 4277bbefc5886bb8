### Model-written translation of ../en/refusals.ftl.

error-with-fix = { $cause }; { $fix }
error-sentence = { $cause }.
error-sentences = { $cause }. { $advice }.
error-did-you-mean = может быть, `{ $near }`?

refusal-example-fix = введи, например, `{ $command }`
refusal-round-over-fix = `дальше` начнёт следующий
refusal-match-over-fix = `реванш` начнёт новый
refusal-out-of-match = { $player-who ->
    [you] ты уже не участвуешь
   *[other] { $player } уже не участвует
} в матче
refusal-out-of-round = { $player-who ->
    [you] ты вне этого раунда и вернёшься
   *[other] { $player } вне этого раунда и вернётся
} в следующем
refusal-last-card = картой { $card } нельзя заканчивать
refusal-nothing-to-follow = к карте { $card } ничего нельзя добавить
refusal-nothing-to-follow-fix = `и` годится для простого числа в свой ход, если карта не только что взята и есть ещё одна с тем же числом
refusal-may-not-challenge = оспорить может только следующий игрок — { $player-who ->
    [you] ты
   *[other] { $player }
}
refusal-whose-turn = сейчас { $player-who ->
    [you] твой ход
   *[other] ходит { $player }
}
refusal-wait-fix = дождись своей очереди
refusal-wild-jump-in-fix = джокером ход не перехватывают
refusal-late-jump-in-fix = перехватывать на этой карте уже поздно
refusal-unlike-jump-in-fix = перехватить ход можно только точно такой же картой, как верхняя
refusal-next-names-color = цвет для карты { $card } называет следующий игрок
refusal-no-color-fix = не указывай его
refusal-no-color-to-name-fix = чтобы сыграть карту, пиши `{ $command }`, а после джокера — цвет
refusal-card-not-held = у { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} нет карты { $card }
refusal-no-match = { $card } не подходит к карте { $top }
refusal-answer-first = сначала нужно ответить на { $top }
refusal-at-stake = грозит штраф: { $count } { $count ->
    [one] карта
    [few] карты
   *[other] карт
}
refusal-bluff = карту «{ $wild }» нельзя играть, когда на руках есть текущий цвет
refusal-nothing-to-pass = пасовать можно, только взяв карту
refusal-color-needed = { $cause }: { $colors }
refusal-aim-needed = для карты { $card } выбери, кто берёт: { $players }
refusal-swap-needed = для карты { $card } выбери, с кем меняться: { $players }
refusal-bad-target-fix = выбери игрока: { $players }
refusal-no-swap = { $card } здесь не даёт обмена
refusal-no-swap-fix = убери имя
refusal-no-call-fix = говори его, когда кладёшь предпоследнюю карту: `красный 5 uno`
refusal-no-one-exposed-fix = забытого UNO ни у кого нет
refusal-no-challenge = оспаривать нечего
refusal-no-challenge-fix = для этого кто-то должен забыть UNO
refusal-no-challenge-wild-fix = для этого нужна карта «{ $wild }» или забытое UNO
refusal-nothing-to-wait-for = ждать нечего: сейчас нельзя ни поймать, ни перехватить
refusal-may-not-catch = поймать может только следующий игрок — { $player-who ->
    [you] ты
   *[other] { $player }
}
refusal-self-catch = себя поймать нельзя, зато можно сказать `уно`
refusal-self-catch-fix = другой игрок вводит `{ $name }: поймать`

refusal-options-fix = можно { $options }
refusal-option-play = сыграть { $cards }
refusal-option-draw = взять карту
refusal-option-draw-penalty = взять штраф
refusal-option-draw-to-color = брать карты до нужного цвета
refusal-option-pass = спасовать
refusal-option-challenge = оспорить

objection-not-started = карты ещё не розданы
objection-not-started-fix = введи `новая` или же `игроки` и `начать`
objection-not-started-room-fix = ведущий раздаёт командой `начать`
objection-lacks-colon = после имени нужно двоеточие
objection-lacks-colon-fix = напиши `{ $name }: { $command }`
objection-not-seated = тебе ещё не сдали карты
objection-not-seated-advice = дождись следующей раздачи
objection-not-in-a-room = команда `{ $command }` в комнате недоступна
objection-not-in-a-room-fix = `помощь команды` покажет, что можно
objection-other-form-fix = напиши `{ $command }`
objection-prompt-only = эта команда работает только в строке ввода
objection-unknown-topic = справки по теме `{ $topic }` нет
objection-unknown-topic-fix = `помощь команды` покажет все команды
objection-bots-seat = за { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} играет бот, и больше никто не может ходить с этого места
objection-anothers-hand = { $player-who ->
    [you] ты не можешь
   *[other] { $player } не может
} смотреть чужие карты
objection-anothers-hand-watcher = зрителям нельзя смотреть карты игроков
objection-hidden-hand = в этом виде эти карты скрыты
objection-hidden-hand-fix = `{ $name }: подсказка` спросит от имени их владельца
objection-watcher = зрители могут только смотреть
objection-watcher-fix = `войти ИМЯ` посадит тебя за стол
objection-watcher-advice = сначала сядь за стол
objection-host-only = это может только ведущий — { $player-who ->
    [you] ты
   *[other] { $player }
}
objection-host-only-advice = попроси об этом
objection-table-only = { $player-who ->
    [you] ты можешь
   *[other] { $player } может
} только ходить и смотреть
objection-table-only-watcher = зрители могут только ходить и смотреть
objection-table-only-fix = это команда того, кто управляет столом

objection-several-moves = это может значить { $commands }
objection-several-moves-fix = уточни
objection-no-such-card = такую карту сейчас сыграть нельзя
objection-cannot-jump-in = перехватывают не в свой ход и точно такой же картой, как верхняя
objection-no-jumping-in = в этих правилах нет перехвата
objection-who-jumps-in = укажи, кто перехватывает, например `Аня: перехват`
objection-nothing-to-hint = сейчас ходить не нужно, поэтому и подсказки нет
objection-no-round-over = раунд можно разобрать, когда он закончится
objection-whose-review = чей раунд? введи `разбор ИМЯ`
objection-not-dealt-in = в раунде { $round } у { $player-who ->
    [you] тебя
   *[other] игрока { $player }
} не было карт
objection-two-callers = сказать UNO могут двое
objection-two-callers-fix = введи `{ $late }: uno` или `{ $early }: uno`
objection-who-leaves = сейчас никто не ходит
objection-who-leaves-fix = укажи, кто уходит, например `Аня: уйти`
objection-whose-hand = укажи, чьи карты, например `рука Аня`
objection-already-started-room = карты розданы, и до конца матча настройки менять нельзя
objection-already-started-room-fix = `дальше` начнёт раунд, а `реванш` — новый матч
objection-already-started = карты уже розданы, а это команда для подготовки игры
objection-already-started-fix = сначала убери всё со стола: `очистить`
objection-hands-hidden = карты показывают после раунда
objection-hands-hidden-fix = `рука` покажет твои
objection-no-multiples = по этим правилам за ход кладут одну карту
objection-no-multiples-fix = `задать multiples on` разрешит больше
objection-two-challenges = оспорить можно две вещи
objection-two-challenges-fix = введи `оспорить uno` или `оспорить четыре`
objection-nothing-drawn = только что взятой карты нет
objection-nothing-drawn-fix = назови карту, например `сыграть красный 5`
objection-not-exposed = { $player-who ->
    [you] тебе
   *[other] игроку { $player }
} не нужно говорить UNO
objection-no-penalty = штрафа сейчас нет
objection-no-penalty-fix = чтобы получить карту, введи `взять`
objection-nothing-to-undo = отменять нечего
objection-too-few-to-undo = отменить можно только { $count } { $count ->
    [one] команду
    [few] команды
   *[other] команд
}
objection-expectation-failed = ожидалось `{ $expected }`, а в игре `{ $actual }`

objection-still-playing = { $player-who ->
    [you] твоё место
   *[other] место игрока { $player }
} ещё занято
objection-still-playing-fix = `выгнать` освободит его, а `человек` заменит бота
objection-has-left = { $player-who ->
    [you] ты
   *[other] { $player }
} больше не в матче
objection-has-left-fix = `войти { $name }` вернёт в игру
objection-too-many-players = мест за столом не больше { $most }, а нужно { $asked }
objection-duplicate-name = { $player-who ->
    [you] ты
   *[other] { $player }
} уже за столом
objection-duplicate-name-fix = имена должны различаться не только заглавными буквами
objection-look-alike = это имя похоже на имя { $player }
objection-look-alike-advice = выбери такое, чтобы не путать
objection-invisible-name = в имени должны быть видимые знаки
objection-unknown-player = здесь нет игрока по имени { $name }
objection-no-players-fix = посади людей командой `игроки`
objection-near-player-fix = может быть, { $name }?
objection-unknown-player-fix = за столом { $players }
objection-unknown-level = `{ $word }` — не набор правил и не вид бота
objection-unknown-level-fix = после `новая` можно написать { $words }
objection-unknown-bot = бота `{ $word }` нет
objection-unknown-bot-listed = { $cause }, а `--bot ИМЯ=КОМАНДА` добавит нового

objection-long-position = строка этой позиции была бы длиннее { $most } { $most ->
    [one] байта
   *[other] байт
}
objection-long-position-fix = дай своим картам названия покороче
objection-word-taken = `{ $word }` в командах значит другое, поэтому карту так назвать нельзя
objection-word-taken-advice = выбери другое название
objection-would-unseat = тогда { $player-who ->
    [you] ты потеряешь
   *[other] { $player } потеряет
} место, для которого уже заданы карты, счёт или раздача
objection-would-unseat-fix = сначала введи `очистить`
objection-would-rebuild-deck = тогда колода соберётся заново, а её уже меняли или сдавали из неё
objection-would-rebuild-deck-fix = дай эту команду раньше или введи `очистить`
objection-no-position = в колоде нет позиции { $index }
objection-no-position-fix = можно от 0 до { $last }
objection-empty-deck-fix = колода пуста
objection-fixed-box-advice = сначала выбери другие правила
objection-effect-not-last-advice = поставь его последним и оставь только одно такое
objection-effect-reserved-fix = остальные покажет `помощь эффекты`
objection-unknown-kind-fix = `define` создаст карту с тем же действием
objection-not-in-box-fix = `коробка` покажет её карты, а `copies` добавит карты из другой
objection-too-many-cards-advice = сначала убери часть карт

seating-name-taken = это имя здесь уже занято
seating-name-taken-advice = выбери другое
seating-playing-fix = выбери другое имя
seating-take-over-fix = команда `человек` заменит бота
seating-join-rematch-fix = `реванш` начнёт новый, и к нему можно будет присоединиться
seating-eliminated-fix = `реванш` вернёт всех в игру
seating-full-advice = ведущий может кого-нибудь убрать
seating-next-deal-advice = дождись следующей раздачи
seating-next-match-advice = дождись следующего матча

seating-no-players-fix = посади их: `игроки Аня Борис Вера`, или введи `новая`
seating-one-player-fix = `войти ИМЯ` посадит ещё одного
seating-classic-players-fix = сначала введи `правила official`: там от 2 до 10 мест
seating-many-players-fix = `выгнать ИМЯ` освободит место
seating-team-size-fix = посади ещё одного: `войти ИМЯ`, или введи `задать teams off`
seating-team-exits-fix = введи `задать teams off` или же `задать places off` и `задать mercy 0`
seating-team-scoring-fix = введи `задать scoring winner` или `задать teams off`
seating-small-box-fix = `copies 5 = 2` добавит карт с числами, а `задать hand-size N` уменьшит раздачу
seating-small-deck-fix = `задать hand-size N` уменьшит раздачу, а `deck add` добавит карт
seating-position-fix = введи эту строку заново или отмени её: `отменить`
seating-not-in-deck-fix = `deck add` добавит ещё одну
seating-round-in-play-fix = когда он закончится, введи `дальше`
seating-match-over-fix = `реванш` начнёт новый
seating-rule-fix = список настроек покажут `правила`
seating-too-many-cards-fix = `deck remove` освободит место
seating-needs-colors = одной карте в коробке нужны цвета, а цветных карт нет
seating-needs-colors-fix = `copies ВИД = N` добавит их или уберёт эту карту
seating-needs-colors-advice = добавь цветные карты или убери эту

seating-room-few-players-fix = подожди друзей или добавь бота: `бот Ада легко`
seating-room-few-players-advice = позови друга или добавь бота
seating-room-many-players-fix = можно кого-нибудь `выгнать` или выбрать другие `правила`
seating-room-many-players-advice = убери кого-нибудь или выбери другие правила
seating-room-team-size-fix = добавь бота: `бот Ада легко`, или введи `задать teams off`
seating-room-team-size-advice = добавь бота или играй без команд
seating-room-team-rules = командам нужен обычный подсчёт очков, без мест и выбывания
seating-room-team-rules-fix = введи `задать teams off`
seating-room-team-rules-advice = играй без команд
seating-room-few-cards-fix = `задать hand-size N` уменьшит раздачу
seating-room-few-cards-advice = сдавай меньше карт или добавь их в коробку
