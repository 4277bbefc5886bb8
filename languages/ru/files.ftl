### Model-written translation of ../en/files.ftl.

file-cannot-read = не удаётся прочитать { $path }: { $cause }
file-cannot-write = не удаётся записать { $path }: { $cause }
file-cause = { $missing ->
    [yes] такого файла или папки нет
   *[no] { $cause }
}
file-too-large = сохранённая игра не может быть больше { $most } МиБ
file-not-regular = это не обычный файл
file-read-only = файл доступен только для чтения
file-link-loop = его символические ссылки ведут по кругу

file-save-in-load = загружаемый файл не может записывать файлы; убери из него `сохранить`
file-not-a-save = { $path } — не сохранённая игра, поэтому файл не тронут; выбери другое имя
file-nothing-to-save = сохранять пока нечего, а в { $path } есть игра; может быть, `загрузить`?
file-of-another-game = { $path } — не прежнее сохранение этой игры, поэтому файл не тронут; выбери другое имя или введи `сохранить { $path } заменить`

file-too-deep = вложенность команды `загрузить` — не больше { $most }
file-too-deep-fix = не загружает ли файл сам себя?
file-no-game = в { $path } нет игры
file-load-stopped = загрузка прервана, игра осталась прежней

negation-allowed = эта команда разрешена, но `!` требует отказа
negation-wrong-code = эта команда отклонена с кодом `{ $code }`, а не `{ $wanted }`: { $error }
negation-not-understood = После `!` без кода нужна понятная строка; если так и задумано, напиши `! ({ $code })`.
negation-unknown-code = кода ошибки `{ $code }` нет
negation-unknown-code-fix = `!` без кода покажет код отказа
