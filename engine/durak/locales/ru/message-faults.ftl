### What the build says of a fault in these message files. Each follows a file's name and a line number.
### $id is a message's id, and $place another file and line.

messages-not-utf8 = файл не в кодировке UTF-8

# $detail is the Fluent parser's own remark, in English.
messages-syntax = ошибка в синтаксисе Fluent: { $detail }
messages-nothing-after-equals = сообщение пусто: напишите текст после = или с отступом на следующей строке
messages-empty = сообщение { $id } пусто
messages-twice = сообщение { $id } уже есть: { $place }
messages-missing = сообщение { $id } используется, но его нет ни на одном языке
messages-untranslated = сообщения { $id } нет в { $file }
messages-unused = сообщение { $id } нигде не используется: удалите его или исправьте имя
messages-no-function = функции { $function } нет; есть { $known }
messages-bad-arguments = функция { $function }() не принимает таких аргументов
messages-no-reference = { $id } ссылается на { $target }, а на этом языке такого сообщения нет
messages-circle = { $id } через ссылки возвращается к самому себе
messages-variable =
    .extra = здесь в { $id } есть ${ $variable }, а в { $place } нет
    .lacking = здесь в { $id } нет ${ $variable }, а в { $place } есть

# $given lists the variables that the code does supply.
messages-unsupplied =
    { $given ->
        [none] в { $id } не передаётся ни ${ $variable }, ни другие переменные
       *[other] в { $id } не передаётся ${ $variable }; есть только { $given }
    }
