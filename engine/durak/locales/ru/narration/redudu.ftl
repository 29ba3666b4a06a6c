## События

redudu-own = { $seat } получает свой козырь — { SUIT($suit) }.
redudu-common = Общий козырь — { SUIT($suit) }.
redudu-draws-own = { $seat } берёт из своей колоды { CARDS($cards, case: "acc") }.
    .masked = { $seat } берёт из своей колоды { COUNT($count, case: "acc") }.

## Отказы

redudu-only-jokers = Раз в деле джокер, переводить можно только джокерами.
redudu-too-many = { $seat } столько не покроет даже с красным джокером: на руках всего { COUNT($number) }.
