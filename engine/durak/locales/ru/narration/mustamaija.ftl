## Отказы

mustamaija-mixed-suits = Ходят картами одной масти, а { CARDS($cards) } и { CARDS($targets) } — разных.
mustamaija-queen-beats-nothing =
    { CARDS($cards) } — Чёрная Майя: она не бьёт ничего, в том числе { CARDS($targets, case: "acc") }.
mustamaija-nothing-beats-queen =
    { CARDS($targets) } — Чёрная Майя: её не побить ни { CARDS($cards, case: "ins") }, ни другой картой. Придётся брать.
