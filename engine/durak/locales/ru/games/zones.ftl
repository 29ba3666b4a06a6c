### Где лежат карты.

zone-hands = на руках
zone-table = на столе
zone-stock = колода
zone-discard = отбой
zone-stocks = своя колода
zone-up = открытые
zone-down = закрытые
zone-reserve = запас

## What a zone's key means in a replay, for the JSON Schema. A zone needs no line of its own here.

key-zone-cards =
    { $zone ->
        [hands] Для каждого игрока — карты на руках, например 6♣ Q♦.
        [stock] Колода, сверху вниз.
        [stocks] Для каждого игрока — его колода, сверху вниз.
        [table] Стопка на столе, снизу вверх.
        [discard] Отбой, начиная с самых ранних карт.
        [up] Для каждого игрока — его открытые карты.
        [down] Для каждого игрока — его закрытые карты.
        [reserve] Для каждого игрока — его запас, сверху вниз.
       *[other]
            { $per_seat ->
                [true] Для каждого игрока — его карты в зоне «{ $label }».
               *[false] Карты в зоне «{ $label }».
            }
    }
key-zone-claimed =
    { $zone ->
        [reserve] Для каждого игрока — его запас, в любом порядке.
        [table] Карты на столе, в любом порядке.
        [discard] Отбой, в любом порядке.
       *[other] { key-zone-cards }
    }
key-zone-counted =
    { $zone ->
        [stocks] Для каждого игрока — число карт в его колоде.
        [stock] Число карт в колоде.
       *[other]
            { $per_seat ->
                [true] Для каждого игрока — число его карт в зоне «{ $label }».
               *[false] Число карт в зоне «{ $label }».
            }
    }
