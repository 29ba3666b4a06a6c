## События. $targets — верхняя карта стопки.

paskahousu-dealt = { $seat } сдаёт каждому пять карт: две, две и одну.
paskahousu-tries = { $seat } открывает верхнюю карту колоды: это { CARDS($cards) }.
paskahousu-fails = На { CARDS($targets, case: "acc") } она не идёт.
paskahousu-closes = Теперь подойдут только { RANKS($targets) }.

## Отказы

paskahousu-open-with-all =
    Первым ходом { $seat } кладёт все свои карты младшего достоинства: { CARDS($cards, case: "acc") }.
    .masked = Первым ходом { $seat } кладёт все свои карты младшего достоинства.
paskahousu-no-stock = Колода кончилась, и { SEAT($seat, case: "dat") } нечего открывать.
paskahousu-same-only =
    На { CARDS($targets, case: "acc") } { RANKS($cards) } не идут: подойдут только { RANKS($targets) }.
paskahousu-court-too-soon =
    На { CARDS($targets, case: "acc") } { RANKS($cards) } не идут: картинку кладут не раньше семёрки.
paskahousu-ace-too-soon = На { CARDS($targets, case: "acc") } туз не идёт: под ним должен быть валет, дама или король.
