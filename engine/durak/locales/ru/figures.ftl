### “How it plays”: the computer's games in sentences and charts.
### Shares such as $share come already written, with their per cent sign.

## Phrases that the sentences below use

figures-players =
    { $players ->
        [2] вдвоём
        [3] втроём
        [4] вчетвером
       *[other] при { $players } игроках
    }
figures-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
figures-exactly =
    { $exact ->
        [true] ровно
       *[false] примерно
    }

# “Slightly” is for a share that is close to the even one.
figures-better-or-worse =
    { $edge ->
        [better] легче
        [slightly-better] чуть легче
        [slightly-worse] чуть труднее
       *[worse] труднее
    }

## Length

# $others is .other for each further number of players.
figures-length =
    Когда играет компьютер, партия { figures-players } длится { figures-exactly } { figures-moves }.
    .several =
        Когда играет компьютер, партия { figures-players } длится { figures-exactly } { figures-moves },
        { $others }.
    .other = { figures-players } — { figures-exactly } { $moves }
figures-spread =
    { $moves ->
        [one] Восемь партий из десяти длятся от { $fewest } до { $moves } хода.
       *[other] Восемь партий из десяти длятся от { $fewest } до { $moves } ходов.
    }
    .most-alike = Не меньше восьми партий из десяти длятся ровно { figures-moves }.
    .all-alike = Все партии длились по { figures-moves }.

# $longer and $shorter are games. $times, $most and $least have one decimal.
figures-longer =
    { CAPITALIZE(figures-players) } { LOWERCASE($longer) } в { $times } раза длиннее, чем
    { LOWERCASE($shorter) }: в среднем { $most } хода против { $least }.
    .neither = { CAPITALIZE(figures-players) } заметной разницы в длине нет.

## The dealer and the other seats

# $wins: the game has no loser, so wins are counted. $decided: draws and unfinished games are left out.
# $even is the share that every seat would have by chance.
figures-dealer =
    { CAPITALIZE(figures-players) } сдающему { figures-better-or-worse }: он
    { $wins ->
        [true] выигрывает
       *[false] проигрывает
    }
    { $share }
    { $decided ->
        [true] результативных партий,
       *[false] партий,
    }
    а не { $even }.
    .likewise =
        { CAPITALIZE(figures-players) } ему тоже { figures-better-or-worse }: { $share } вместо { $even }.
    .otherwise =
        { CAPITALIZE(figures-players) } ему { figures-better-or-worse }: { $share } вместо { $even }.
    .level = { CAPITALIZE(figures-players) } не видно, чтобы сдающему было легче или труднее.
    .always-level = Не видно, чтобы сдающему было легче или труднее.
figures-dealer-tally =
    Сдавать выгодно
    { $better ->
        [one] в { $better } случае
       *[other] в { $better } случаях
    }
    из { $cases }, невыгодно — в { $worse }, а в { $level } разницы не видно.
figures-worst-seat =
    { CAPITALIZE(figures-players) }
    { $wins ->
        [true] реже всех выигрывает
       *[false] чаще всех проигрывает
    }
    { $seat ->
        [1] первый
        [2] второй
        [3] третий
       *[other] { $seat }-й
    }
    игрок ({ $share }).

# $others is .other for each further number of players.
figures-idle-wins = Выиграть можно и на чужом ходу: { figures-players } таких побед { $share }.
    .several = Выиграть можно и на чужом ходу: { figures-players } таких побед { $share }, { $others }.
    .other = { figures-players } — { $share }

## What an option changes

# $change is two figures with an arrow between them.
figures-change =
    .length = Ходов в среднем: { $change }
    .draws = Ничьи: { $change }
    .unfinished = Не доиграны: { $change }
    .dealer =
        { $wins ->
            [true] Победы сдающего: { $change }
           *[false] Проигрыши сдающего: { $change }
        }
    .seat =
        { $wins ->
            [true] Победы { $seat }-го игрока: { $change }
           *[false] Проигрыши { $seat }-го игрока: { $change }
        }
    .nothing = Для этой программы — ничего
    .unclear = Заметной разницы нет

# $policy is the name of a computer player, and $does says how it plays.
figures-experiments =
    .rule = Если играть иначе
    .changes = Что меняется
    .policy = { figures-players }; программа (стратегия { $policy }) { $does }
    .note =
        Слева от стрелки — цифра при основном правиле, справа — при другом. Прочтения, для которых нет
        варианта, в сравнение не вошли.

## The charts on a game's page

figures-heading = Как идёт игра
figures-chart =
    { $wins ->
        [true] кто выигрывает
       *[false] кто проигрывает
    }
    .players = { CAPITALIZE(figures-players) }:
    .dealer = Сдающий
    .seat = { $seat }-й игрок
    .draws = Вничью кончается { $share } партий.
    .no-draws = Ничьих не было.
    .unfinished = Не доиграно за { $cap } ходов: { $share }.
    .note =
        За каждой диаграммой — { $deals } партий, сыгранных по основным правилам, и не людьми, а программой.
        Она следует стратегии { $policy }: { $does }. Ход — любое действие, даже пас. Первый игрок сидит слева
        от сдающего. Пунктиром отмечена доля при равных шансах; черта и мелкие цифры — доверительный интервал
        ({ $confidence }%).
    .all-games = Сравнение всех игр и методика

## All games compared

figures-column =
    .game = Игра
    .players = Игроков
    .moves = Ходов
    .draws = Ничьи
    .axis = хуже ← → лучше
    .losses = Проигрыши сдающего
    .wins = (проигравших нет, указана доля побед)
    .plain = Без счёта карт
    .expert = Со счётом карт
figures-verdict =
    .level = разницы не видно
    .better = выгодно
    .worse = невыгодно
figures-unfinished = Не доиграно за { $cap } ходов: { $unfinished } из { $deals }.
    .none = Ни одну из { $deals } партий не пришлось прервать как слишком долгую.
figures-first-loses = первый игрок проигрывает { $share } партий
figures-method =
    .deals =
        За каждой цифрой — { $deals } партий (начальное число генератора — { $seed }). Каждая игра сыграна по
        основным правилам в двух составах: самом малом из возможных и вчетвером (если вчетвером нельзя — в
        ближайшем).
    .policy =
        Если не сказано иное, все игроки следуют стратегии { $policy }: программа { $does }. Чужих карт она не
        видит.
    .cap =
        Партию, не закончившуюся за { $cap } ходов, мы прерываем: она считается недоигранной и не входит ни в
        длину, ни в доли игроков. Ничьи в доли игроков тоже не входят.
    .intervals =
        Уровень доверия — { $confidence }%: для долей взят интервал Уилсона, для средних — нормальный. Место
        мы называем выгодным или невыгодным, только если равная доля не попадает в его интервал, а две цифры
        различными — только если их интервалы не пересекаются. Сравнений много, и какое-то различие всё же
        может оказаться случайным.
    .tests =
        Тесты заново разыгрывают по { $sample } первых и последних партий каждой серии (из серий со счётом карт —
        по одной) и не проходят, если исход изменился. Правку, которая задевает лишь редкие расклады, они
        могут пропустить.

## For a page's author

figures-missing = для игры { $game } ещё нет цифр: запустите `python scripts/figures.py { $game }`

## Между сильными игроками

figures-expert =
    Когда играют две программы, которые считают карты, сдающий { $wins ->
        [true] выигрывает
       *[false] проигрывает
    } { $share } результативных партий (с поправкой на случай — от { $low } до { $high }; всего раздач — { $deals }).
figures-expert-verdict =
    .holds = Значит, вывод о местах верен и при сильной игре.
    .reversed = Значит, при сильной игре преимущество переходит к другому месту.
    .appears = Значит, при сильной игре место всё же важно.
    .weaker = Значит, при сильной игре разница между местами меньше, а может быть, её и нет.
    .unclear = Раздач слишком мало, чтобы подтвердить или опровергнуть вывод о местах.
    .level = Значит, и здесь явного преимущества нет ни у кого.
figures-expert-in-brief =
    .holds = Выгоднее то же место
    .reversed = Выгоднее становится другое место
    .appears = Место начинает сказываться
    .weaker = Перевес меньше, а может быть, исчезает
    .unclear = Раздач слишком мало для вывода
    .level = Перевеса по-прежнему не видно
