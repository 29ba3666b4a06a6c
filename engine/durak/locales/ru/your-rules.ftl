### «Ваши правила»: варианты на странице игры.

yours-intro = Об этом договариваются до раздачи.
    .live = Отметьте, как играют у вас, и правила на странице перепишутся.
    .no-script = На странице — обычные правила; чтобы выбрать другие, нужен JavaScript.
yours-none = У этой игры нет вариантов.
yours-option =
    .usual = обычно
    .example = пример

# $count is the number of options that are folded away.
yours-more = Варианты пореже ({ $count })
yours-action =
    .read = Читать эти правила
    .play = Сыграть по ним
    .referee = Спросить судью
    .print = Распечатать
    .change = Изменить
    .reset = Вернуть обычные правила

## Above the rules

yours-minute = по вашим правилам
yours-status =
    .usual = Это обычные правила.
    .choose = У вас играют иначе?
    .changed = Ваши правила отличаются от обычных:
    .ignored = Не всё, что задано в ссылке, подошло. Здесь осталось обычное правило:
    .unloaded = Текст других вариантов не загрузился. Проверьте связь и выберите ещё раз.
    .unknown = Такого варианта нет.

# Under a rule that is not in force. $options are links to the options that would bring it in.
yours-rule-off = Сейчас это правило не действует. Включить его можно в разделе «Ваши правила»: { $options }

# On the printed sheet, after the title of a custom.
yours-sheet-custom = (обычай)

## Named sets of options

# Over the notes on a game's names and its sets' names, in its history.
yours-name-notes = Откуда названия

set-source = Строго по источнику
set-pagat = Как у Pagat
set-pagat-five-or-six = Как у Pagat — впятером или вшестером
set-two-against-two = Двое на двое
    .alias = пара на пару
set-northern = Северный дурак
    .alias = потайной козырь
set-dorozhny = Дорожный дурак
set-chukotsky = Чукотский дурак
set-no-trumps = Бескозырный дурак
    .alias = без козырей

## Options that need another

idle-without-transfer = Только в игре с переводом: сначала разрешите переводить.
