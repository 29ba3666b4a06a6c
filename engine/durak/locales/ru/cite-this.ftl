### The release in the footer, and the ready reference to a page or a rule.

cite-release =
    версия { $version } от { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year } года

## Below, $release is the words of cite-release.

cite-footer = { CAPITALIZE($release) }.
# The whole work. It is also the last line of a printed page.
cite-work = Дурак: справочник правил. { CAPITALIZE($release) }.
# $title is the page's. $rule and $options are sentences from below; they and $address may be empty.
cite-reference = «{ $title }». { $rule } { $options } { cite-work } { $address }

cite-page = Сослаться на эту страницу
cite-rule = Сослаться на это правило
    .in-force = Правило «{ $rule }».
    .not-in-force = Правило «{ $rule }» (в этом варианте не действует).
# $changes lists the reader's choices, with semicolons between them.
cite-options =
    .usual = Обычный вариант игры.
    .changed = Особый вариант игры ({ $changes }).

cite-dialog = Как сослаться
    .copy = Скопировать
    .copied = Скопировано.
    .selected = Текст выделен — осталось его скопировать.
    .add-rule = Чтобы сослаться на одно правило, допишите его название после названия игры.
    .add-address = Добавьте адрес страницы из браузера.
