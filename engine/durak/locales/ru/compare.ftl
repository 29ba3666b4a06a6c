### The table of all games, two games side by side, “Which game is this?” and the family tree.

## The points on which games differ

compare-label =
    .players = Игроков
    .pack = Карт в колоде
    .answer = Как отбиваются
    .lead = Как ходят
    .adding = Подкидывание
    .transfer = Перевод
    .deal = Раздача
    .take = Что берут
    .trump = Козырь
    .end = Конец партии
compare-question =
    .answer = Как отбивались?
    .lead = Как можно было ходить?
    .adding = Карты подкидывали?
    .transfer = Можно было перевести ход на соседа?
    .deal = Что раздавали?
    .take = Что брал тот, кто не отбился?
    .trump = Как определяли козырь?
    .end = Чем кончалась партия?

## The tables

compare-game = Игра
compare-how-many = Сколько вас
compare-any = не важно

# The browser changes $count, so it cannot choose a plural form.
compare-shown = Подходит игр: { $count }
compare-all-games = Все игры
compare-first = Первая игра
compare-second = Вторая игра
compare-needs-script = Для этого раздела нужен JavaScript. Те же сведения есть в таблице всех игр.
compare-pair =
    .point = В чём разница
    .only_here = Правила, которых нет в другой игре
    .same = Выберите две разные игры.

## Which game is this?

compare-quiz =
    .unsure = Не помню
    .back = Назад
    .again = Начать заново
    .left = Ещё подходят:
    .found = Похоже, это она
    .several = Это может быть одна из этих игр
    .by_option = в одном из вариантов

## The family tree

# How a game is tied to the one above it.
tree-tie =
    .stated = источник выводит её из этой игры
    .inferred = источник называет её вариантом; какой именно игры, решили мы
    .alike = просто похожи; о родстве источники молчат
