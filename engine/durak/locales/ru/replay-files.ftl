### Why a file cannot be opened, or is not YAML that a replay may use. $typed is text from the file.

## Opening a file. $cause is a file-error.

file-not-ordinary = Переписать можно только обычный файл.
file-unreadable-folder = Папка не читается: { $cause }.
file-unreadable = Файл не читается: { $cause }.
file-unwritable = { $path }: не удалось записать файл: { $cause }.
file-bad-encoding =
    Файл здесь повреждён или записан не в кодировке UTF-8, UTF-16 или Windows-1251; сохраните его в UTF-8.

## YAML.

yaml-text-expected = Здесь нужен простой текст, а не список или словарь; текст с «: » берите в кавычки.
yaml-list-expected = Здесь нужен список: [a, b] или по строке на элемент, с «- » в начале.
yaml-map-expected = Здесь нужны пары «ключ: значение».
yaml-unknown-key = Ключ «{ $typed }» здесь не используется.
yaml-known-keys = Допустимы: { $keys }.
yaml-comma-in-braces = Внутри {"{"}…{"}"} запятая начинает новый ключ: текст с запятыми берите в кавычки.
yaml-not-one-of = «{ $typed }» не подходит; допустимы: { $allowed }.
yaml-duplicate-key = Ключ «{ $key }» повторяется: он уже есть в строке { $line }.
yaml-not-text = В файле есть нетекстовый символ.
yaml-empty = Файл пуст.
yaml-second-document = В файле может быть только одна запись.
yaml-invalid = Ошибка в записи YAML: { $problem }.
yaml-no-tabs = Делайте отступы пробелами, а не табуляцией.
yaml-check-indent = Проверьте отступ; текст с «: » берите в кавычки.
yaml-no-aliases = Ссылки YAML (*имя) не допускаются; выпишите значение целиком.
yaml-no-tags =
    Теги (!имя) и якоря (&имя) YAML не допускаются; текст, который так начинается, берите в кавычки.

## Правильный YAML, который значит не то, что задумано.

slip-warning = Предупреждение:
slip-swallowed =
    «{ $typed }» читается как часть текста, начатого в строке { $line }, и ни на что не влияет.
    Уменьшите отступ; если же это и правда текст, не начинайте с этих слов строку.
slip-cut =
    «{ $typed }» читается как комментарий и пропадает из текста. Возьмите весь текст в кавычки;
    если же это комментарий, начните его с «# » и слова.
slip-empty-claim = В «{ $key }» не назван ни один игрок, так что ничего не утверждается. Назовите игрока или уберите этот ключ.
slip-not-upgraded = Формат { $format } такого не допускает, поэтому файл оставлен как был. Исправьте его и повторите перевод.

## Limits. $most is the limit.

limit =
    .bytes = Размер файла в байтах превышает 1 МБ: допустимо не больше { $most }.
    .steps = Слишком много шагов, считая варианты: допустимо не больше { $most }.
    .depth = Слишком много уровней вложенности: допустимо не больше { $most }.
    .values = Слишком много ключей и значений: допустимо не больше { $most }.
    .cards = Слишком много карт в одном ходе или списке: допустимо не больше { $most }.
    .name = Слишком много букв в имени игрока: допустимо не больше { $most }.
    .answers = Слишком много возможных ходов, чтобы задать вопрос читателю: предел — { $most }.
    .directives = Слишком много директив %TAG: допустимо не больше { $most }.

## Causes that others report in English. $said is their own words, which serve where there are no better.

# From the operating system. $code is its name for the cause, such as ENOENT.
file-error =
    { $code ->
        [ENOENT] нет такого файла или папки
        [EACCES] нет прав доступа
        [EPERM] действие запрещено
        [EISDIR] это папка
        [ENOTDIR] в пути на месте папки стоит файл
        [ELOOP] символические ссылки замкнуты в круг
        [ENAMETOOLONG] слишком длинное имя
        [ENOSPC] на диске нет места
        [EDQUOT] исчерпана дисковая квота
        [EFBIG] файл слишком велик
        [EROFS] диск доступен только для чтения
        [EIO] ошибка ввода-вывода
       *[other] { $said }
    }
# From the YAML parser. $slip is one of: escape, quote, brackets, braces, flow-value, indent, key, colon,
# item, first-character, tab, other.
yaml-problem =
    { $slip ->
        [escape] после «\» в двойных кавычках стоит недопустимый знак
        [quote] не закрыта кавычка
        [brackets] в списке пропущена запятая или не закрыта скобка «]»
        [braces] пропущена запятая или не закрыта скобка «{"}"}»
        [flow-value] в скобках пропущено значение или они не закрыты
        [indent] сбит отступ или в строке есть что-то лишнее
        [key] после ключа нет двоеточия с пробелом
        [colon] двоеточие здесь стоять не может
        [item] пункт списка здесь стоять не может
        [first-character] с такого знака нельзя начинать ни ключ, ни значение
        [tab] в отступе стоит табуляция
       *[other] { $said }
    }
