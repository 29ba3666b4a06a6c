## События

mudak-dealt = { $seat } сдаёт каждому три ряда: закрытый, открытый и ещё один закрытый.
mudak-swaps = { $seat } кладёт под колоду { CARDS($cards, case: "acc") } и получает { CARDS($targets, case: "acc") }.
mudak-picks-up = { $seat } забирает стопку в запас: { COUNT($number, case: "acc") }.
mudak-sweeps = Всё, что лежало ниже, уходит в сброс: { COUNT($number) }.
mudak-fills-up = { $seat } добирает в открытый ряд { CARDS($cards, case: "acc") }.
mudak-fills-down = { $seat } не глядя добирает { COUNT($number, case: "acc") } к закрытым.

## Отказы

# По-русски игрок не назван.
mudak-must-match =
    { $seat ->
       *[other] Нужно класть карту того же достоинства, раз она есть: { CARDS($cards) }.
    }
# По-русски игрок не назван.
mudak-must-rise =
    { $seat ->
       *[other] Есть подходящая карта — { CARDS($cards) }, поэтому класть непроходную или закрытую нельзя.
    }
mudak-only-matching = Несколько карт кладут, только если все они того же достоинства, что и верхняя.
