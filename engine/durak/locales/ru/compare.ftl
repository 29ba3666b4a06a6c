### The table of all games, games side by side, “Which game is this?” and the family tree.

## The points on which games differ

compare-label =
    .players = Игроков
    .pack = Карт в колоде
    .family = Семейство
    .land = Страна
    .deal = Раздача
    .trump = Козырь
    .swap = Обмен открытого козыря
    .jokers = Джокеры
    .lead = Как ходят
    .answer = Как отбиваются
    .must_beat = Обязательно ли бить
    .adding = Подкидывание
    .after_take = Подкидывание вдогонку
    .limit = Сколько карт кладут под игрока
    .transfer = Перевод
    .take = Что берут
    .end = Конец партии
    .draw = Бывает ли ничья
    .epaulettes = Погоны
    .hallmark = Что ещё
compare-question =
    .answer = Как отбивались?
    .deal = Что раздавали?
    .lead = Как можно было ходить?
    .adding = Карты подкидывали?
    .transfer = Можно было перевести ход на соседа?
    .take = Что брал тот, кто не отбился?
    .trump = Как определяли козырь?
    .pack = Сколько карт было в колоде, не считая джокеров?
    .jokers = Играли с джокерами?
    .after_take = Подкидывали вдогонку тому, кто уже сказал «беру»?
    .swap = Можно было обменять младший козырь на открытую карту?
    .must_beat = Если было чем бить, бить были обязаны?
    .end = Чем кончалась партия?
    .hallmark = Что-нибудь из этого припоминаете?
compare-no-hallmark = ничего такого не было

# $players and $sizes are lists of numbers, such as “2–4, 9” and “24 or 52”.
compare-pack-for = { $size }, если игроков { $players }
compare-other-packs = (по уговору — { $sizes })
compare-unless-agreed = нет, разве что по уговору

## The table of all games

compare-game = Игра
compare-how-many = Сколько вас
compare-any = не важно
compare-more-filters = Другие условия
compare-clear = Сбросить условия
compare-every-fact = Подробно о каждой игре

# The browser changes $count, so it cannot choose a plural form.
compare-shown = Подходит игр: { $count }
compare-none-shown = Такой игры нет. Уберите какое-нибудь условие.
compare-all-games = Все игры

## Side by side

compare-needs-script = Для этого раздела нужен JavaScript. Главные сведения есть в таблице всех игр.
compare-add = Добавить игру

# The browser puts a number or a game's name in place of {}.
compare-pair =
    .point = В чём разница
    .slot = Игра { "{}" }
    .remove = Убрать: { "{}" }
    .shared = Что у них общего

## Which game is this?

compare-quiz =
    .unsure = Не помню
    .back = Назад
    .again = Начать заново
    .answers = Ваши ответы
    .change = Изменить
    .left = Ещё подходит игр: { "{}" }
    .found = Похоже, это она
    .several = Это может быть одна из этих игр
    .others = Менее вероятно
    .by_option = с домашними правилами; по ссылке они уже выбраны

## The family tree

# How a game is tied to the one above it.
tree-tie =
    .stated = источник выводит её из этой игры
    .inferred = источник выводит её из другой игры; из какой именно, решили мы
    .related = источник называет их роднёй, но одну из другой не выводит
tree-apart = Для остальных источники не называют предка среди наших игр: { $games }.
tree-alike = Похожие игры, о родстве которых источники молчат

## By country and date

lands-undated = дата нам неизвестна
