### Что сообщают команды.

## check, fmt, find, reconstruct

check-total = Проверено записей: { $files }.
    .all-hold = Ошибок нет.
    .failed = С ошибками: { $files }.
    .warned = С предупреждениями: { $files }.

fmt-file =
    .rewritten = { $path }: переписан
    .to-rewrite = { $path }: нужно переписать
fmt-total = Файлов: { $files }.
    .rewritten = Переписано: { $files }.
    .to-rewrite = Нужно переписать: { $files }.
    .failed = Пропущено из-за ошибок: { $files }.

output-exists = { $path }: такой файл уже есть. Укажите другой или добавьте --force, чтобы его заменить.
output-written = Записано: { $path }
output-unchanged = { $path }: Запись верна и так; ничего не добавлено.

## build

output-site = Сайт записан в { $folder }

## games

games-list =
    .game = { $id } — { $name }; игроков: { $players }
    .default = (по умолчанию: { $value })
    .options = Настройки
    .rules = Правила
    .custom = (обычай)
    .needs = (по умолчанию не действует; так при { $needs })

## simulate

call-option-twice = У настройки { $name } указаны два значения.

simulate-report =
    .title = { $game }: игроков — { $players }, партий — { $deals }, зерно — { $seed }.
    .options = Настройки: { $options }.
    .policy = Стратегия { $name }: { $description }.
    .policies = Стратегии по местам: { $names }.
    .length =
        Ходов в партии: медиана — { $median }; в восьми партиях из десяти — { $low }–{ $high }; максимум — { $longest }.
    .mean = В среднем — { $value } ({ $low }–{ $high }).
    .undecided = Ни в одной партии нет ни победителя, ни проигравшего.

simulate-column =
    .games = партий
    .share = доля
    .interval = интервал { $confidence }%

# Заголовки .all, .losses и .wins и строки под ними.
simulate-row =
    .all = Из всех партий
    .draws = ничьи
    .unfinished = не доиграны, ходов — { $cap }
    .called-off = отменены
    .losses = Проигрыши, без ничьих
    .wins = Победы, без ничьих
    .seat = место { $seat }
    .dealer = место { $seat } (сдающий)
    .side = команда: места { $seats }
    .dealers-side = команда: места { $seats } (сдаёт)
    .idle = на чужом ходу

## solve

solve-result =
    .wins = При лучшей игре выигрывает { $seat }.
    .neither = При лучшей игре выигрыша нет ни у кого.
solve-moves = Ходит { $seat }:
    .wins = { $move }: выигрывает { $seat }
    .neither = { $move }: выигрыша нет ни у кого
    .over-budget = На оценку каждого хода запаса не хватило.
solve-line = Лучшая игра:
solve-earlier = Выберите позицию пораньше флагом --step.
