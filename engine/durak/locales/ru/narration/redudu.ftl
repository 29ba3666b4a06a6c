## События

redudu-own = Свой козырь { SEAT($seat, case: "gen") } — { SUIT($suit) }.
redudu-common = Общий козырь — { SUIT($suit) }.
redudu-draws-own = { $seat } добирает из своей колоды { CARDS($cards, case: "acc") }.
    .masked = { $seat } добирает из своей колоды { COUNT($count, case: "acc") }.

## Отказы

redudu-under-common-trump =
    { CARDS($cards) } — лишь свой козырь { SEAT($seat, case: "gen") }, а { CARDS($targets) } — общий. Общий сильнее.
redudu-on-red-joker = Красного джокера бьют отдельно от прочих карт и только парой: чёрным джокером с общим козырем.
redudu-on-black-joker =
    Чёрного джокера бьют одним только красным: { CARDS($cards, case: "ins") } его не побить.
redudu-beyond-red-joker =
    Красный джокер бьёт до трёх обычных карт или чёрного джокера с одной обычной, а тут { CARDS($targets) }.
redudu-beyond-black-joker = Чёрный джокер бьёт не больше двух обычных карт, а тут { CARDS($targets) }.
redudu-joker-not-alone = Двумя картами сразу бьют только красного джокера, а не { CARDS($targets, case: "acc") }.
redudu-only-jokers = Среди непобитых карт { CARDS($targets) }, поэтому переводить можно только джокерами.
redudu-mixed-transfer =
    Переводят либо джокерами, либо обычными картами: класть { CARDS($cards, case: "acc") } вместе с джокером нельзя.
# $count — сколько стало бы непобитых обычных карт.
redudu-too-many =
    У { SEAT($seat, case: "gen") } всего { COUNT($number) }: { COUNT($count, case: "acc") } не побить даже с красным
    джокером.
