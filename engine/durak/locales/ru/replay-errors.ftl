### Why a replay is malformed or false. $typed is text from the file; $game is a game's id.

## The top of the file.

replay-missing-key = Не хватает ключа «{ $key }».
replay-unknown-format = Файл записан в формате «{ $typed }», а эта версия читает формат { $format }.
replay-seat-not-one-word = Имя игрока — одно слово, а не «{ $typed }».
replay-seats-alike = Двух игроков зовут одинаково: «{ $name }».

## The start.

replay-try-reconstruct = Подобрать расклад к ходам может команда «durak reconstruct».
replay-supplied-not-in-start = В «supplied» названо то, чего в начальном раскладе нет или есть меньше: { $cards }.
replay-cards-left-open = Из «{ $typed }» не видно, какие это карты.
replay-fill-gaps = Если источник называет не все карты, их подберёт команда «durak reconstruct».
replay-one-start = В записи должно быть ровно одно начало: либо «deck», либо «position».
replay-not-beside-deck = В игре { $game } ключ «{ $key }» рядом с «deck» не используется.
replay-not-beside-position = Ключ «{ $key }» не может стоять рядом с «position»: его место внутри.

## Seats and other values.

replay-ambiguous-seat =
    «{ $typed }» читается двояко: это может быть { $names }. Напишите имя точно так, как в «seats».
replay-unknown-seat = Игрока «{ $typed }» нет.
replay-known-seats = За столом: { $names }.
replay-seat-twice = Игрок { $name } назван дважды.
replay-not-a-count = «{ $typed }» — не число карт.
replay-no-text = После «{ $code }» нет текста.
replay-not-a-language = «{ $typed }» — не код языка (например, en или ru) с текстом на этом языке.

## Steps.

replay-one-kind-of-step =
    В шаге должен быть ровно один из ключей: move, refuse, expect, try. Каждый шаг начинается с «- ».
replay-empty-ask = После `ask` нужен вопрос или true.
replay-not-a-move = «{ $typed }» — не ход; укажите игрока и его действие, например «{ $seat } take».
replay-unknown-rule = В игре { $game } нет правила «{ $typed }».
replay-known-rules = Есть такие: { $rules }.

## Steps that do not hold. $move is as a file spells it, with its seat.

replay-cannot-ask = Ключ `ask` ставят только на ход основной партии, сделанный в свою очередь.
replay-illegal = Ход «{ $move }» невозможен.
replay-not-refused = Ход «{ $move }» помечен как запрещённый, но правила его разрешают.
replay-refused-otherwise = Ход «{ $move }» запрещён правилом { $actual }, а не { $claimed }.
replay-not-in-pack = В колоде этой игры нет { $cards }.

## Claims. $key is the claim's key, such as “turn”.

claim-none = В этом «expect» нет ни одного утверждения.
claim-unproved = Утверждение «{ $key }» не доказать.
claim-too-early = Утверждение «{ $key }» имеет смысл только после конца игры, а она не окончена.
claim-false = Утверждение «{ $key }» неверно: записано { $claimed }, а на деле { $actual }.
claim-legal-false = Утверждение «legal» неверно.
claim-legal-extra = Указаны, но невозможны: { $moves }.
claim-legal-omitted = Возможны, но не указаны: { $moves }.
claim-moves-and-more = { $moves }; и ещё { $more }
replay-ask-over-budget =
    Не удаётся опровергнуть неверные ответы на этот вопрос: перебор остановлен, исчерпав запас ходов ({ $budget }).
    Оставьте меньше карт либо уберите вопрос или стоящие перед ним «wins» и «only_win».
claim-no-move-wins = Утверждение «only_win» неверно: выигрывающего хода нет.
claim-other-moves-win = Утверждение «only_win» неверно: к выигрышу ведут ходы: { $moves }.
claim-nobody-wins = Утверждение «wins» неверно: выигрыша нет ни у кого.
claim-other-wins = Утверждение «wins» неверно: при лучшей игре выигрывает { $name }.
replay-empty-table-entry = В каждой записи стола нужна карта атаки, например: [7♣ 9♣, 7♦].
replay-old-default =
    Запись не сходится только потому, что читается как формат 1, где по умолчанию { $settings }.
    Чтобы играть по нынешним правилам, напишите в её начале format: { $format }.
house-rule-would-allow =
    { $count ->
        [1] При другом уговоре так можно.
       *[other] Так можно при любом из этих уговоров.
    } { $rules }.
replay-set-option = Чтобы играть так, впишите в options { $settings }.
