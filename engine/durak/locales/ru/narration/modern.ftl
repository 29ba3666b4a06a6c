## События

modern-lowest-trump = Младший козырь у { SEAT($seat, case: "gen") }: { CARDS($cards) }.
modern-no-trumps = Козырей нет ни у кого.
modern-kept-quiet = Младший козырь никто не показывает.
modern-always-diamonds = Какую бы карту ни открыли, козыри — { SUIT($suit) }.

## Отказы

modern-not-a-spade = { CARDS($targets, case: "acc") } бьёт только старшая пика. Даже козырь не годится.
modern-joker-unbeatable = { CARDS($targets, case: "acc") } не бьёт никакая карта.
modern-joker-on-joker = { CARDS($targets, case: "acc") } бьёт любая обычная карта, но не джокер.
modern-joker-other-colour =
    { CARDS($cards) } не козырного цвета, поэтому бьёт только карты своего цвета, а не { CARDS($targets, case: "acc") }.
modern-joker-not-its-ace = { CARDS($cards) } бьёт только туза своего цвета, а не { CARDS($targets, case: "acc") }.
modern-joker-not-alone = Джокер бьёт в одиночку: класть вместе { CARDS($cards, case: "acc") } нельзя.
modern-joker-too-many = Джокер бьёт не больше { COUNT($number, case: "gen") }, а тут { COUNT($count) }.
