### `durak play`. Слова hint, undo, moves, help и quit вводятся как есть.

terminal-title = { $game }, раздача № { $seed }.
terminal-help =
    Введите ход или его номер. Команды: hint (подсказка), undo (вернуть ход), moves (все ходы), help, quit (выйти).
terminal-more = …и ещё { $moves }: введите moves.
terminal-hand-over = Сейчас очередь { SEAT($seat, case: "gen") }. Уступите место и нажмите Enter.
terminal-hint = Подсказка: { $move }
terminal-no-such-number = Номера ходов — от 1 до { $last }.
terminal-undone = Ход отменён.
terminal-nothing-to-undo = Отменять пока нечего.
terminal-unfinished = Партия не доиграна.
terminal-saved = Партия записана в { $path }.
terminal-humans = В --humans нужно число от 0 до { $players } (столько всего игроков), а не { $humans }.
terminal-file-exists = { $path }: такой файл уже есть; укажите другое имя.

## Стол. Строка — перечень из этих частей и из мест, где лежат карты.

terminal-table =
    .trump = козырь { $suit }
    .low-trump = малый козырь { $suit }
    .no-trumps = без козыря
    .hidden-trump = последняя карта в ней — потайной козырь
    .sides = Команды: { $sides }
    .reversed = ход идёт против часовой стрелки
    .pairs = На столе: { $cards }
    .pile = Стопка, снизу вверх: { $cards }
    .other = { $zone }: { $cards }

terminal-seat =
    .trump = свой козырь { $suit }
    .attacks = ходит
    .defends = отбивается
    .takes = берёт
    .out = без карт
