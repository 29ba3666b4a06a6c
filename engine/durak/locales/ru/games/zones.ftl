### Где лежат карты.

zone-hands = на руках
zone-table = на столе
zone-stock = колода
zone-discard = отбой
zone-stocks = своя колода
zone-up = открытые
zone-down = закрытые
zone-reserve = запас
