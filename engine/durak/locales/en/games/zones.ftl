### Places where cards lie.

zone-hands = hand
zone-table = on the table
zone-stock = stock
zone-discard = discard
zone-stocks = own stock
zone-up = face up
zone-down = face down
zone-reserve = reserve

## What a zone's key means in a replay, for the JSON Schema. A zone needs no line of its own here.

key-zone-cards =
    { $zone ->
        [hands] For each seat, its hand, as in 6♣ Q♦.
        [stock] The stock, top first.
        [stocks] For each seat, its own stock, top first.
        [table] The pile on the table, bottom first.
        [discard] The discard, earliest first.
        [up] For each seat, its face-up cards.
        [down] For each seat, its face-down cards.
        [reserve] For each seat, its reserve, top first.
       *[other]
            { $per_seat ->
                [true] For each seat, its cards in the zone “{ $label }”.
               *[false] The cards in the zone “{ $label }”.
            }
    }
key-zone-claimed =
    { $zone ->
        [reserve] For each seat, its reserve, in any order.
        [table] The cards on the table, in any order.
        [discard] The discard, in any order.
       *[other] { key-zone-cards }
    }
key-zone-counted =
    { $zone ->
        [stocks] For each seat, the number of cards in its stock.
        [stock] The number of cards in the stock.
       *[other]
            { $per_seat ->
                [true] For each seat, the number of its cards in the zone “{ $label }”.
               *[false] The number of cards in the zone “{ $label }”.
            }
    }
