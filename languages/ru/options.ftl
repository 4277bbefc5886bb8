### Model-written translation of ../en/options.ftl.

set-official-title = Официальные
set-official = Правила из коробки, игра до 500 очков.
set-classic-title = Классика
set-classic = Как официальные, но ловит только следующий игрок, а джокер стоит 20.
set-party-title = Вечеринка
set-party = Один быстрый раунд с переводом штрафов, обменами и перехватом.
set-no-mercy-title = Без пощады
set-no-mercy = Карты злее, штрафы больше. С 25 картами ты выбываешь.
set-flip-title = Флип
set-flip = У каждой карты есть светлая сторона и суровая тёмная.
set-simple-title = Простые
set-simple = Только числа от 1 до 5, для самых маленьких.

bot-easy = Ходит любой картой, иногда забывает UNO. Подойдёт ребёнку.
bot-medium = Играет разумно и не блефует. Обычный соперник.
bot-hard = Помнит ходы, следит за счётом и блефует.
bot-expert = Самый сильный. Считает вперёд, но только один на один.

option-stacking = Можно ли ответить на штрафную карту другой такой.
option-stacking-off = Штраф нельзя перевести.
option-stacking-same = Штраф можно перевести картой с тем же знаком.
option-stacking-any = Как `same`, и ещё +4 на +2 или +2 текущего цвета на +4.
option-stacking-twos = Как `same`, но не джокером.
option-stacking-up = Штраф можно перевести картой с таким же или большим штрафом.
label-stacking = Переводить +2 и +4 дальше
label-stacking-off = Нет
label-stacking-same = +2 на +2, +4 на +4
label-stacking-any = Любую на любую
label-stacking-twos = Только +2 на +2
label-stacking-up = Такой же или старшей

option-draw = Сколько карт берут из колоды.
option-draw-one = Берут одну карту.
option-draw-until-playable = Берут, пока карта не подойдёт.
label-draw = Из колоды брать
label-draw-one = Одну карту
label-draw-until-playable = Пока не подойдёт

option-seven-zero = Дают ли 7 и 0 обмен картами.
option-seven-zero-off = 7 и 0 — обычные числа.
option-seven-zero-on = На 7 двое меняются картами; на 0 все передают карты по кругу.
option-seven-zero-seven = На 7 двое меняются картами; 0 — обычное число.
option-seven-zero-zero = На 0 все передают карты по кругу; 7 — обычное число.
label-seven-zero = 7 — обмен картами, 0 — по кругу
label-seven-zero-off = Нет
label-seven-zero-on = Да
label-seven-zero-seven = Только 7
label-seven-zero-zero = Только 0

option-jump-in = Можно ли ходить вне очереди.
option-jump-in-off = Ходят только по очереди.
option-jump-in-on = Точно такую же карту, как верхняя, можно сыграть вне очереди.
label-jump-in = Перехват точно такой же картой
label-jump-in-off = Нет
label-jump-in-on = Да

option-four = Что будет, если сыграть Джокер +4, имея текущий цвет.
option-four-challenge = Джокер +4 может быть блефом, и его можно оспорить.
option-four-strict = Блефовать Джокером +4 нельзя.
option-four-free = Джокер +4 можно играть всегда, оспорить его нельзя.
label-four = +4, когда есть нужный цвет
label-four-challenge = Можно оспорить
label-four-strict = Нельзя
label-four-free = Можно всегда

option-target = Счёт, на котором кончается матч; 0 — один раунд.
label-target = До скольких очков (0 — один раунд)

option-rounds = Через сколько раундов побеждает лучший счёт; 0 — без предела.
label-rounds = Раундов в матче (0 — без предела)

option-hand-size = Сколько карт сдают каждому.
label-hand-size = Карт каждому

option-multiples = Можно ли класть одинаковые числа вместе.
option-multiples-off = За ход кладут одну карту.
option-multiples-on = Карты с одним числом можно сыграть за один ход: `красный 5 и синий 5`.
label-multiples = Класть одинаковые числа вместе
label-multiples-off = Нет
label-multiples-on = Да

option-deflect = Отбивают ли штраф Пропуск и Разворот.
option-deflect-off = На штраф отвечают только штрафной картой.
option-deflect-on = Если штрафы переводятся, подходящий Пропуск или Разворот передаёт весь штраф.
label-deflect = Пропуск и Разворот переводят штраф
label-deflect-off = Нет
label-deflect-on = Да

option-teams = Играют ли вместе сидящие через одного.
option-teams-off = Каждый сам за себя.
option-teams-on = Сидящие через одного — команда; нужны 4, 6, 8 или 10 игроков и `scoring winner`.
label-teams = Играть двумя командами
label-teams-off = Нет
label-teams-on = Да

option-scoring = Как считают очки за раунд.
option-scoring-winner = Кто выходит, получает очки за чужие карты.
option-scoring-lowest = Все считают свои карты; побеждает наименьшая сумма.
option-scoring-elimination = Все считают свои карты и выбывают, дойдя до предела.
label-scoring = Подсчёт очков
label-scoring-winner = Очки берёт победитель
label-scoring-lowest = Побеждает меньший счёт
label-scoring-elimination = На выбывание

option-drawn = Что делать, если взятая карта подходит.
option-drawn-may-play = Подходящую взятую карту можно сыграть или оставить.
option-drawn-must-play = Подходящую взятую карту нужно сыграть.
option-drawn-keep = Взятая карта всегда остаётся на руках.
option-drawn-ask = Как `may-play`, но после любой взятой карты нужен `пас`, и никто не узнает, подошла ли она.
label-drawn = Если взятая карта подходит
label-drawn-may-play = Можно сыграть; иначе конец хода
label-drawn-must-play = Нужно сыграть
label-drawn-keep = Нужно оставить
label-drawn-ask = Можно сыграть; иначе пас втайне

option-must-play = Обязательно ли ходить, если есть чем.
option-must-play-off = Брать карту можно, даже если есть чем ходить.
option-must-play-on = Если есть чем ходить, брать карту нельзя.
label-must-play = Есть чем ходить — ходи
label-must-play-off = Нет
label-must-play-on = Да

option-catch = Кто может поймать на забытом UNO.
option-catch-next = Поймать на забытом UNO может только тот, чей ход.
option-catch-anyone = Поймать на забытом UNO может любой.
option-catch-off = UNO объявляется само.
label-catch = Кто ловит на забытом UNO
label-catch-next = Следующий игрок
label-catch-anyone = Любой
label-catch-off = Никто

option-uno-penalty = Сколько карт берёт тот, кого поймали.
label-uno-penalty = Карт за забытое UNO

option-last-card = Какой картой можно закончить.
option-last-card-any = Последней может быть любая карта.
option-last-card-no-wild = Джокер не может быть последней картой.
option-last-card-number = Последней может быть только карта с числом.
label-last-card = Закончить можно
label-last-card-any = Любой картой
label-last-card-no-wild = Любой, кроме джокера
label-last-card-number = Только числом

option-last-draw = Действует ли штраф последней карты.
option-last-draw-drawn = Следующий игрок берёт штраф и за последнюю карту.
option-last-draw-void = За последнюю карту никто не берёт, а накопленный штраф сгорает.
label-last-draw = Следующий берёт за последнюю +2 или +4
label-last-draw-drawn = Да
label-last-draw-void = Нет

option-places = Продолжается ли раунд, когда кто-то выходит.
option-places-off = Раунд кончается, как только кто-то выходит.
option-places-on = Игра идёт за второе и другие места, пока не останется один игрок.
label-places = Доигрывать за второе место
label-places-off = Нет
label-places-on = Да

option-mercy = Со сколькими картами игрок выбывает из раунда; 0 — никогда.
label-mercy = Карт для выбывания (0 — никогда)

option-extra-wilds = Какие джокеры с обменом добавить к обычным картам.
option-extra-wilds-none = Джокеров с обменом нет.
option-extra-wilds-swap = В колоде есть один джокер «Обмен картами».
option-extra-wilds-shuffle = В колоде есть один джокер «Перемешай карты».
option-extra-wilds-both = В колоде есть по одному джокеру «Обмен картами» и «Перемешай карты».
label-extra-wilds = Особые джокеры
label-extra-wilds-none = Нет
label-extra-wilds-swap = Обмен картами
label-extra-wilds-shuffle = Перемешай карты
label-extra-wilds-both = Оба

option-first-card = Какая карта может начать раунд.
option-first-card-apply = Открытая карта действует.
option-first-card-number = Карты открывают, пока не выпадет число.
label-first-card = Первая карта
label-first-card-apply = Действует
label-first-card-number = Всегда число

option-wild-points = Сколько очков стоят Джокер и Джокер +4.
label-wild-points = Очков за джокер

option-refill = Как сброс становится новой колодой.
option-refill-shuffle = Сброс тасуют, и он становится колодой.
option-refill-in-order = Сброс становится колодой, последние карты сверху.
label-refill = Когда колода кончится, сброс
label-refill-shuffle = Тасуют
label-refill-in-order = Не тасуют

option-turn-limit = Через сколько ходов раунд кончается тупиком.
label-turn-limit = Предел ходов в раунде

option-cards = Какие карты в колоде.
option-cards-standard = 108 карт из коробки.
option-cards-numbers = Только числа, как задано в `ranks` и `copies`.
option-cards-no-mercy = 168 карт UNO Show 'Em No Mercy.
option-cards-flip = 112 двусторонних карт UNO Flip.
label-cards = Карты
label-cards-standard = Обычные 108
label-cards-numbers = Только числа
label-cards-no-mercy = Без пощады
label-cards-flip = Флип

option-ranks = Самое большое число при `cards numbers`.
label-ranks = Если только числа, самое большое

option-copies = Сколько одинаковых карт при `cards numbers`.
label-copies = Если только числа, одинаковых карт
