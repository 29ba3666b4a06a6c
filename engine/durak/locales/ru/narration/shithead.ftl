## События

shithead-dealt = { $seat } сдаёт каждому три закрытые карты, три открытые и три на руки.
shithead-exposes = { $seat } выкладывает в открытую { CARDS($cards, case: "acc") }.
shithead-starts = У { SEAT($seat, case: "gen") } самая младшая карта, { CARDS($cards) }: { $seat } и начинает.
    .masked = У { SEAT($seat, case: "gen") } самая младшая карта: { $seat } и начинает.
shithead-takes = { $seat } берёт стопку: { COUNT($number, case: "acc") }.
shithead-takes-with = { $seat } берёт стопку, а с ней { CARDS($cards, case: "acc") } из открытого ряда.

## Отказы

# $number — сколько карт выбрал игрок.
shithead-three =
    { $seat } выбирает { COUNT($number, case: "acc") }, а открытых должно быть ровно три.
# $number — сколько карт на руках.
shithead-hand-first =
    У { SEAT($seat, case: "gen") } на руках ещё { COUNT($number) }, а открытыми играют, только когда рука пуста.
# $number — сколько всего карт на руках и в открытом ряду.
shithead-down-last =
    До закрытых дело не дошло: сначала { SEAT($seat, case: "dat") } надо сыграть ещё { COUNT($number, case: "acc") }.
shithead-pile-alone =
    У { SEAT($seat, case: "gen") } есть карты на руках, поэтому взять можно только стопку, без других карт.
shithead-one-with-pile =
    У { SEAT($seat, case: "gen") } нет карт на руках, поэтому со стопкой надо взять ровно одну открытую карту.
shithead-must-flip =
    У { SEAT($seat, case: "gen") } остались одни закрытые карты: просто взять нельзя, надо перевернуть одну из них.
