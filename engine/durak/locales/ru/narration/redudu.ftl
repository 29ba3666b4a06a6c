## События

redudu-own = Свой козырь { SEAT($seat, case: "gen") } — { SUIT($suit) }.
redudu-common = Общий козырь — { SUIT($suit) }.
redudu-draws-own = { $seat } добирает из своей колоды { CARDS($cards, case: "acc") }.
    .masked = { $seat } добирает из своей колоды { COUNT($count, case: "acc") }.

## Отказы

redudu-only-jokers = Раз в деле джокер, переводить можно только джокерами.
redudu-too-many = { $seat } столько не покроет даже с красным джокером: на руках всего { COUNT($number) }.
