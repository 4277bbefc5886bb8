### Model-written translation of ../en/cards.ftl.

language-name = Русский
language-chosen = Теперь я говорю по-русски.
language-list = Языки: { $languages }.
language-unknown = языка `{ $tag }` нет
language-choose = выбери { $tags }
name-you = Ты
name-labelled = { $label }: { $text }
name-noted = { $name } ({ $note })

color-title-red = Красный
color-title-yellow = Жёлтый
color-title-blue = Синий
color-title-green = Зелёный
color-title-pink = Розовый
color-title-teal = Бирюзовый
color-title-orange = Оранжевый
color-title-purple = Фиолетовый
color-title-black = Чёрный
color-title-wild = Джокер

short-reverse = Разворот
short-skip = Пропуск
short-wild-swap-hands = Обмен
short-wild-shuffle-hands = Перемешай
short-skip-everyone = Пропуск всем
short-discard-all = Сброс
short-flip = Переворот
short-wild-reverse-draw-four = Разворот +4
short-wild-color-roulette = Рулетка
short-wild-draw-color = +Цвет

card-name = { $color } { $kind }
card-printed = [{ $kind }:{ $color }]
cards-none = нет карт

version-unknown = это игра версии { $version }, а программа читает версию { $known }
version-newer = нужен более новый выпуск uno
