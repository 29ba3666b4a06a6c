## Отказы. $targets — верхняя карта стопки.

pan-open-with-nine = Первым ходом { $seat } кладёт одну девятку червей или все четыре девятки.
pan-must-play = Девятку червей не берут, а на ней ничего нет: { SEAT($seat, case: "dat") } надо ходить.
pan-no-pairs =
    { CAPITALIZE(RANKS($cards)) } парой не идут: кладут одну карту, три на четвёртую такую же или все четыре.
pan-three-on-fourth =
    { CAPITALIZE(RANKS($cards)) } идут по три только на четвёртую такую же карту, а сверху { CARDS($targets) }.
