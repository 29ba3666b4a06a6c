## В справочных таблицах

fact-players-with-packs = (до { $most }, если колод несколько)
fact-players = Игроков
fact-pack = Карт в колоде
fact-deal = Раздача
fact-trump = Козырь

## Ошибки в раскладе и настройках

no-such-game = Игры «{ $typed }» нет.
known-games = Есть такие: { $known }.
wrong-player-count = Число игроков в { $game }: { $counts }, а не { $given }.
option-would-bring-cards =
    { $what ->
        [several] Эти карты появятся
        [another] Ещё одна такая карта появится
       *[one] Эта карта появится
    } в колоде, если задать настройке «{ $name }» значение { $values }.
trump-missing = Не указан козырь: добавьте «trump».
seat-cannot-play =
    Игроку { $name } нечем ходить, но из игры он не вышел: ему есть откуда брать карты. Дайте ему хотя бы одну карту
    для хода.
too-few-seats = Карты должны быть хотя бы у двух игроков.
deck-incomplete = В «deck» нужна вся колода (карт в ней: { $pack }); не хватает { $missing }.
card-not-in-pack =
    Карты { $card } нет в колоде этой игры: в ней { $size ->
        [one] { $size } карта
        [few] { $size } карты
       *[many] { $size } карт
    }, от { $lowest } до { $highest }.
name-a-card-of-the-pack = Выберите другую.
card-named-too-often =
    Карта { $card } названа { $times ->
        [few] { $times } раза
       *[other] { $times } раз
    }, а в колоде таких только { $copies }. Замените лишнюю другой картой.
no-such-option-value = У настройки { $name } нет значения «{ $typed }»; укажите { $values }.
option-set-twice = Настройка { $name } задана дважды.
no-such-option = У игры { $game_id } нет настройки «{ $typed }».
no-options-at-all = Настроек у неё нет вовсе.
known-options = Есть такие: { $known }.
no-such-seat-number = Места — от 0 до { $last }, а не { $seat }.
rule-in-full = Правило { $id }: { $text }
rule-not-in-force = Правило { $id } здесь не действует: для него нужно «{ $needs }».
legal-moves-and-more = Можно было: { $moves }; и ещё { $more }.
legal-moves = Можно было: { $moves }.
illegal-move = Ход «{ $move }» невозможен.

## Откуда игра

land =
    .russia = Россия
    .afghanistan = Афганистан
    .czechia = Чехия
    .england = Англия
    .finland = Финляндия
    .nordic = Вероятно, Северная Европа
    .poland = Польша
    .sweden = Швеция
    .sweden-finland = Швеция и Финляндия
    .unknown = Страна неизвестна
