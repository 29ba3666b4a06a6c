## События

shithead-dealt = { $seat } сдаёт каждому три закрытые карты, три открытые и три на руки.
shithead-exposes = { $seat } выкладывает в открытую { CARDS($cards, case: "acc") }.
shithead-starts = Начинает { $seat }: на руках самая младшая карта, { CARDS($cards) }.
    .masked = Начинает { $seat }: на руках самая младшая карта.
shithead-takes = { $seat } забирает стопку: { COUNT($number, case: "acc") }.
shithead-takes-with = { $seat } забирает стопку, а с ней { CARDS($cards, case: "acc") } из открытого ряда.

## Отказы

shithead-three = Открытых карт должно быть ровно три.
shithead-hand-first = Пока есть карты на руках, открытые трогать нельзя.
shithead-down-last = Пока есть другие карты, закрытые трогать нельзя.
shithead-one-with-pile = Вместе со стопкой нужно забрать ровно одну открытую карту.
shithead-must-flip = Когда остались одни закрытые карты, нужно открыть одну из них.
