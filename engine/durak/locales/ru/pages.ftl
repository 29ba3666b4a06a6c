### The words round the rules on a game's page, and on the reference pages.

## A game's heading

# $names are the game's other names.
page-aliases = также { $names }
page-naming =
    .attested = название известно по источникам
    .probable = вероятное название
    .descriptive = описательное название
    .one-witness = название известно по одному источнику
page-print = Распечатать правила
page-solutions = Решения
page-minute = За минуту

# $players is a range, such as 2–6.
page-players = Игроков: { $players }

# What the games of a family have in common, under its name on the home page.
page-family =
    .round = Ход идёт по кругу, и каждый бьёт карту соседа.
    .pile = Побейте верхнюю карту и навалите следующему свою.
    .bout = Один ходит, другой отбивается или берёт.
    .two-part = Сначала карты набирают, а потом стараются от них избавиться.
    .shedding = Масти не важны: кладите равную или старшую либо берите.

## Under a rule

page-custom = обычай, не проверяется
page-rule-link = Ссылка на это правило
page-reading = Прочтение { $number }
page-example = Пример: { $example }
# Unfolds a rule's source, its readings and its other examples.
page-more = Ещё
page-more-examples = Встречается и здесь:
# The titles of three rules follow.
page-manners = Как за любым столом:
page-left-out = В этом черновике нет примера { $example }.

## Options and readings

page-options =
    .default-in = Где так по умолчанию
page-readings =
    .fold = Что мы решили сами там, где источники неясны, и почему ({ $count })
    .reason = Почему:
    .none = В правилах этой игры толковать нечего.
    .shared = Общие для нескольких семейств
page-see-rule = Правило: { $link }

## For a page's author

page-no-option = в игре { $game } нет варианта { $option }
page-term-outside-group = термин должен стоять после своей группы
# $error is Python's own remark, in English.
page-bad-forms = формы термина { $term } — не регулярное выражение: { $error }
