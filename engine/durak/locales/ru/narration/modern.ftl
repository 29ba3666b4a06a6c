## События

modern-lowest-trump = Младший козырь у { SEAT($seat, case: "gen") }: { CARDS($cards) }.
modern-no-trumps = Козырей нет ни у кого.
modern-kept-quiet = Младший козырь никто не показывает.
modern-always-diamonds = Какую бы карту ни открыли, козыри — { SUIT($suit) }.
modern-card-hidden = Под неё рубашкой вверх кладут ещё одну карту.
modern-trumps-change = { $seat } показывает потайную карту: это { CARDS($cards) }. Теперь козыри — { SUIT($suit) }.
modern-shown-and-put-aside = Следующая карта — { CARDS($cards) }: козыри — { SUIT($suit) }.
modern-rest-put-aside = Добирать не из чего: остаток колоды, { COUNT($number, case: "acc") }, откладывают.
modern-played-without-trumps = Карту не открывают: играют без козырей.
modern-sides-sit =
    { $number ->
        [4] Играют двое на двое, напарники сидят друг напротив друга.
       *[other] Играют трое на трое, напарники сидят через одного.
    }
modern-side-lost = Соперники вышли все, и команда { SEAT($seat, case: "gen") } проигрывает.

## Отказы

modern-not-a-spade = { CARDS($targets, case: "acc") } бьёт только старшая пика. Даже козырь не годится.
modern-joker-unbeatable = { CARDS($targets, case: "acc") } не бьёт никакая карта.
modern-joker-on-joker = { CARDS($targets, case: "acc") } бьёт любая обычная карта, но не джокер.
modern-joker-other-colour =
    { CARDS($cards) } не козырного цвета, поэтому бьёт только карты своего цвета, а не { CARDS($targets, case: "acc") }.
modern-joker-not-its-ace = { CARDS($cards) } бьёт только туза своего цвета, а не { CARDS($targets, case: "acc") }.
modern-joker-not-alone = Джокер бьёт в одиночку: класть вместе { CARDS($cards, case: "acc") } нельзя.
modern-joker-too-many = Джокер бьёт не больше { COUNT($number, case: "gen") }, а тут { COUNT($count) }.
modern-not-every-rank =
    Для перевода нужна карта к каждому непобитому достоинству и ничего лишнего: { RANKS($targets) }, а не
    { RANKS($cards) }.
