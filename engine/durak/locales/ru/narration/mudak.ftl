## События

mudak-dealt = { $seat } сдаёт каждому три ряда: закрытый, открытый и ещё один закрытый.
mudak-swaps = { $seat } кладёт под колоду { CARDS($cards, case: "acc") } и получает { CARDS($targets, case: "acc") }.
mudak-picks-up = { $seat } берёт стопку в запас: { COUNT($number, case: "acc") }.
mudak-sweeps = Всё, что лежало ниже, уходит в отбой: { COUNT($number) }.
mudak-fills-up = { $seat } добирает в открытый ряд { CARDS($cards, case: "acc") }.
mudak-fills-down = { $seat } не глядя добирает { COUNT($number, case: "acc") } к закрытым.

## Отказы. $targets — карта, на которую отвечают, а $cards — та, что игрок мог бы на неё положить.

mudak-swap-one = { $seat } не может обменять { COUNT($number, case: "acc") }: меняют только одну.
mudak-open-one = Стопку начинают с одной карты: положить сразу { COUNT($number, case: "acc") } нельзя.
mudak-must-match =
    На { CARDS($targets, case: "acc") } у { SEAT($seat, case: "gen") } есть равная карта — { CARDS($cards) }, а равную
    класть обязательно.
mudak-must-rise =
    На { CARDS($targets, case: "acc") } у { SEAT($seat, case: "gen") } есть старшая карта — { CARDS($cards) }, поэтому
    класть младшую или закрытую нельзя.
mudak-must-go-low =
    На { CARDS($targets, case: "acc") } нужна младшая карта. У { SEAT($seat, case: "gen") } есть { CARDS($cards) },
    поэтому класть старшую или закрытую нельзя.
mudak-only-matching =
    На { CARDS($targets, case: "acc") } по нескольку идут только { RANKS($targets) }. Другие карты кладут по одной.
