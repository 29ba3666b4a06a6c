## События

svoi-kozyri-owns = Козыри { SEAT($seat, case: "gen") } — { SUIT($suit) }.
svoi-kozyri-hands-over = { $seat } отдаёт { CARDS($cards, case: "acc") } { SEAT($other, case: "dat") }.

## Отказы

svoi-kozyri-not-own =
    { CARDS($cards) } не бьёт { CARDS($targets, case: "acc") }: масть другая, а козыри { SEAT($seat, case: "gen") } —
    { SUIT($suit) }.
svoi-kozyri-not-all =
    Козыри { SEAT($seat, case: "gen") } — { SUIT($suit) }, а сверху { CARDS($targets) }: брать надо
    { COUNT($number, case: "acc") }. Всю кучу пришлось бы взять только из-за туза { SUIT($suit, case: "gen") }.
