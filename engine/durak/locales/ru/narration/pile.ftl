## События

pile-add = { $seat } наваливает { CARDS($cards, case: "acc") }.
pile-nothing-to-add = Это была последняя карта на руках: навалить { SEAT($seat, case: "dat") } нечего.
pile-lays-next = Эту карту бить не нужно: { $seat } кладёт на неё любую.

## Отказы

# $number — сколько карт игрок хотел положить.
pile-add-one = Соседу кладут одну карту, так что { $seat } не может навалить сразу { COUNT($number, case: "acc") }.
pile-not-all = { $seat } берёт только { COUNT($number, case: "acc") } сверху, остальная куча остаётся на столе.
