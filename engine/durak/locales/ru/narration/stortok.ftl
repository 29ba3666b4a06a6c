## События

stortok-turned = Под колоду лицом вверх ложится { CARDS($cards) }: большие козыри — { SUIT($suit) }.
stortok-last-card-shown =
    Последняя карта, { CARDS($cards) }, достаётся { SEAT($seat, case: "dat") }: большие козыри — { SUIT($suit) }.
stortok-low-trumps = Малые козыри — { SUIT($suit) }.
stortok-high-trumped = { $seat } бьёт { CARDS($targets, case: "acc") } большим козырем — { CARDS($cards, case: "ins") }.
stortok-low-trumped = { $seat } бьёт { CARDS($targets, case: "acc") } малым козырем — { CARDS($cards, case: "ins") }.
stortok-round-over = Круг закрыт. Стопка остаётся, и { $seat } начинает новый.
stortok-begins-round = { $seat } кладёт сверху { CARDS($cards, case: "acc") }.

## Отказы

stortok-under-high-trump =
    { CARDS($targets) } — большой козырь, и побить его можно только старшей картой той же масти, а не
    { CARDS($cards, case: "ins") }.
stortok-under-low-trump =
    { CARDS($targets) } — малый козырь: нужна старшая карта той же масти или большой козырь.
    { CAPITALIZE(CARDS($cards)) } — вовсе не козырь.
