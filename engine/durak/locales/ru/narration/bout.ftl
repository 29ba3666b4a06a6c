## События

bout-gives-up = { $seat } берёт.
bout-picks-up = { $seat } забирает со стола { CARDS($cards, case: "acc") }.
bout-beaten-off =
    { COMPASS($seat) ->
        [none] { $seat } отбивает все карты.
       *[other] { $seat } отбился.
    } Бито: { COUNT($count) } — в отбой.
bout-beaten-pairs-go = Побитые пары уходят в отбой.
bout-add = { $seat } подкидывает { CARDS($cards, case: "acc") }.
bout-add-to-own = { $seat } подкидывает себе же { CARDS($cards, case: "acc") }.
bout-keeps-trump = { $seat } пасует: козырь можно оставить себе.
bout-joins-in = Подкидывать может не только тот, кто ходил.
bout-nothing-follows = Тому, кто берёт, не докидывают.
bout-transfer = { $seat } переводит { CARDS($cards, case: "ins") }. Отбиваться теперь { SEAT($other, case: "dat") }.
bout-show =
    { $seat } переводит, показав { CARDS($cards, case: "acc") }: карта остаётся на руках. Отбиваться теперь
    { SEAT($other, case: "dat") }.
bout-recycled = Колода кончилась, и новой колодой становится отбой.
bout-epaulettes = { $seat } получает погоны: { CARDS($cards) }.

## Отказы

bout-mixed-ranks = Вместе кладут только карты одного достоинства.
bout-rank-not-on-table = Карт такого достоинства на столе нет.
bout-rank-not-in-defence = Картой такого достоинства в этом заходе не били.
bout-not-the-led-rank = Подкидывают только то достоинство, с которого пошли.
# По-русски игрок не назван.
bout-must-add =
    { $seat ->
       *[other] Сначала нужно подкинуть { CARDS($cards, case: "acc") }.
    }
    .masked =
        { $seat ->
           *[other] Сначала нужно подкинуть всё, что положено.
        }
bout-full-bout = В этом заходе можно выложить только { COUNT($number, case: "acc") }.
bout-no-transfers = За этим столом так не играют.
bout-too-late-to-transfer = { $seat } уже отбивается, так что переводить поздно.
bout-not-the-attacks-rank = Эти карты не совпадают с ходом по достоинству.
bout-nobody-to-face-it = Переводить не на кого: у следующего игрока нет карт.
bout-cannot-show = Показать можно только козыря того же достоинства, что и ход.
bout-shown-before = { CARDS($cards, case: "acc") } уже показывали.
bout-which-card = Непобитых карт несколько, поэтому нужно указать, какую из них бьют.
bout-not-attacking = Бить нужно то, что лежит на столе непобитым, а не { CARDS($cards, case: "acc") }.
bout-one-on-one = Одну карту бьют одной картой.
bout-short-hand = { $seat } столько не покроет: на руках всего { COUNT($number) }.
