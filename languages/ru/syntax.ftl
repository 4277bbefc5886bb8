### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = не получается это прочитать
syntax-unknown-command = команды `{ $word }` нет
syntax-unknown-command-fix = загляни в список: `помощь`
syntax-unknown-command-room-fix = `сказать ТЕКСТ` пишет в чат, а `помощь` объясняет игру
syntax-unknown-command-lobby-fix = сначала введи `войти КОД ИМЯ` или создай свою комнату: `open ИМЯ`
syntax-unknown-option-fix = их список покажут `правила`
syntax-out-of-range = `{ $found }` выходит за пределы
syntax-out-of-range-fix = можно от { $low } до { $high }

syntax-unknown-kind = `{ $text }` — не вид карты
syntax-unknown-kind-fix = напиши вид без цвета, например `7`, `пропуск` или `джокер +4`, или сначала создай его через `define`
syntax-not-in-box = { $edition ->
    [standard] в обычной коробке
    [no-mercy] в No Mercy
    [flip] во Flip
   *[changed] в этой коробке
} нет карты `{ $card }`
syntax-not-in-box-fix = все карты покажет `помощь карты`
syntax-not-in-box-wilds-fix = джокеры здесь такие: { $cards }
syntax-not-in-box-pairs-fix = есть { $cards }
syntax-wrong-side = сейчас в игре { $side ->
    [dark] тёмная
   *[light] светлая
} сторона
syntax-wrong-side-face-fix = назови карту по { $side ->
    [dark] тёмной
   *[light] светлой
} стороне или полностью: `красный 5/бирюзовый 5`
syntax-wrong-side-color-fix = закажи { $colors }
syntax-second-face = здесь пишут только одну сторону
syntax-second-face-fix = убери вторую
syntax-color-on-back = для оборота цвет не заказывают
syntax-color-on-back-fix = убери цвет
syntax-color-on-wild = здесь у джокера нет цвета
syntax-color-on-wild-fix = убери цвет или поставь запятую между картами
syntax-missing-comma = между двумя картами нет запятой
syntax-missing-comma-fix = пиши так: `красный 5, синий 2`
syntax-card-after-draw = после `взять` ничего не пишут: эта команда берёт и любой штраф
syntax-card-after-draw-fix = чтобы сыграть эту карту, введи `{ $command }`

syntax-blank-name = имя не может быть пустым
syntax-control-in-name = в имени не может быть управляющих символов
syntax-long-name = в имени может быть не больше { $most } { $most ->
    [one] символа
   *[other] символов
}
syntax-long-chat = в строке чата может быть не больше { $most } { $most ->
    [one] символа
   *[other] символов
}
syntax-unclosed-quote = кавычка не закрыта
syntax-unclosed-quote-fix = добавь `"` после имени
syntax-bad-escape = в кавычках можно экранировать только так: `\"` и `\\`
syntax-second-speaker = команду дают только от одного игрока
syntax-second-speaker-fix = убери второе имя
syntax-speaker-in-room = в комнате ты говоришь только за себя
syntax-speaker-in-room-fix = убери имя

syntax-bad-json = ошибка в JSON: { $cause }
syntax-bad-envelope = в этом JSON нет `as` или `command`
syntax-envelope-fix = программа-посредник отправляет { $example }

syntax-control = здесь управляющий символ (U+{ $code }), как в кодах цвета и двоичных файлах
syntax-control-fix = убери его
syntax-long-line = эта строка длиннее { $most } { $most ->
    [one] байта
   *[other] байт
}
syntax-not-utf8 = байт 0x{ $byte } — не UTF-8: возможно, это Windows-1251 или другая кодировка
syntax-nul = в строке есть NUL, как в UTF-32 или в UTF-16 без метки порядка байтов
syntax-not-utf16 = в этой строке неверный UTF-16
syntax-encoding-fix = сохрани файл в UTF-8

syntax-expected-command = нужна команда
syntax-expected-move = нужен ход
syntax-expected-end = здесь нужен конец команды
syntax-expected-card = нужна карта, например `красный 5`
syntax-expected-second-card = нужны запятая и вторая карта
syntax-expected-kind = нужен вид карты, например `пропуск`
syntax-expected-new-kind = нужно название карты
syntax-expected-effect = нужно действие, например `others draw 2`
syntax-expected-number = нужно целое число
syntax-expected-name = нужно имя игрока
syntax-expected-file-name = нужно имя файла
syntax-expected-bot-kind = нужен вид бота
syntax-expected-option = нужна настройка
syntax-expected-equals = нужен знак `=`
syntax-expected-topic = нужна тема
syntax-expected-room-code = нужен код комнаты
syntax-expected-token = нужен твой ключ
syntax-expected-chat = нужен текст сообщения
syntax-expected-choice = нужно { $choices }
syntax-found-instead = { $expected }, а не `{ $found }`
syntax-expected-effect-fix = их список покажет `помощь эффекты`
syntax-usage-fix = напиши `{ $usage }`
