## События

bout-gives-up = { $seat } берёт.
bout-picks-up = { $seat } забирает со стола { CARDS($cards, case: "acc") }.
bout-beaten-off =
    { COMPASS($seat) ->
        [none] { $seat } отбивает все карты.
       *[other] { $seat } отбился.
    } Бито: { COUNT($count) } — в отбой.
bout-beaten-pairs-go = Побитые карты и те, которыми крыли, уходят в отбой.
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
bout-swaps = { $seat } кладёт под колоду { CARDS($cards, case: "acc") } и забирает { CARDS($targets, case: "acc") }.
bout-no-draws = Позже всех карты кончились у { SEAT($seat, case: "gen") }, а ничьих здесь не бывает.

## Отказы

bout-mixed-ranks = Вместе кладут только карты одного достоинства, а тут { RANKS($cards) }.
bout-rank-not-on-table =
    Подкидывают только то, что уже есть на столе. Там лежат { RANKS($targets) }, а не { RANKS($cards) }.
bout-rank-not-in-defence =
    Подкидывают только к картам, которыми крыли. Это { RANKS($targets) }, а не { RANKS($cards) }.
bout-not-the-led-rank = Подкидывают только то, с чего зашли. Это { RANKS($targets) }, а не { RANKS($cards) }.
bout-must-add = Пасовать рано: сначала { SEAT($seat, case: "dat") } нужно подкинуть { CARDS($cards, case: "acc") }.
    .masked = Пасовать рано: у { SEAT($seat, case: "gen") } ещё есть что подкинуть, а подкидывать обязательно.
# $count — сколько карт оказалось бы под отбивающимся за весь кон.
bout-full-bout =
    За этот кон под игрока кладут не больше { COUNT($number, case: "gen") }, а вышло бы { COUNT($count) }.
# $count — сколько стало бы непобитых карт.
bout-short-hand =
    { $number ->
        [0] У { SEAT($seat, case: "gen") } не осталось карт, а бить пришлось бы { COUNT($count, case: "acc") }.
       *[other] У { SEAT($seat, case: "gen") } всего { COUNT($number) }, а бить пришлось бы { COUNT($count, case: "acc") }.
    }
bout-no-transfers = За этим столом не переводят: { CARDS($targets, case: "acc") } нужно побить или взять.
bout-no-showing = За этим столом показом не переводят: показать { CARDS($cards, case: "acc") } мало.
bout-too-late-to-transfer =
    { COMPASS($seat) ->
        [none] Переводить поздно: { CARDS($targets, case: "acc") } уже побили { CARDS($cards, case: "ins") }.
       *[other] Переводить поздно: { $seat } уже побил { CARDS($targets, case: "acc") } { CARDS($cards, case: "ins") }.
    }
bout-not-the-attacks-rank =
    Переводят картой того же достоинства: здесь нужны { RANKS($targets) }, а не { RANKS($cards) }.
bout-nobody-to-face-it = Перевести { CARDS($targets, case: "acc") } не на кого: у следующего игрока нет карт на руках.
bout-cannot-show =
    Показать можно только один козырь того же достоинства, а не { CARDS($cards, case: "acc") }: на столе
    { RANKS($targets) }, козыри — { SUIT($suit) }.
bout-shown-before = { CARDS($cards, case: "acc") } уже показывали. Чтобы перевести ещё раз, карту нужно положить.
bout-no-trump-to-show = Показать можно только козырь, а игра идёт без козырей.
bout-which-card = Нужно указать, какую карту бьют: на столе { CARDS($targets) }.
bout-not-attacking = Побить осталось { CARDS($targets, case: "acc") }, а не { CARDS($cards, case: "acc") }.
bout-one-on-one =
    Одну карту бьют одной картой: покрыть { CARDS($targets, case: "acc") } { CARDS($cards, case: "ins") } нельзя.
bout-not-in-first-bout = Это первый кон партии, а его переводить нельзя.
bout-nothing-beaten-yet = Подкидывают только к картам, которыми крыли, а пока ничего не побито.
bout-swap-nothing-turned = Открытой карты под колодой нет, так что менять не на что.
bout-swap-not-the-lowest =
    Меняют только младший козырь — { CARDS($targets, case: "acc") }, а не { CARDS($cards, case: "acc") }.
bout-swap-lowest-is-turned = Под колодой и так лежит { CARDS($cards) }.
bout-swap-was-picked-up = { CARDS($cards, case: "acc") } уже брали со стола, а после этого менять нельзя.

## Начало с середины кона

table-impossible = Так карты на столе лечь не могли.
bout-nothing-to-take = Брать можно, только когда на столе есть непобитая карта.

## Позиция, в которой карты уже на столе

bout-under-way = { $seat } ходит, { $other } отбивается.
bout-lies-beaten = Уже побили { CARDS($targets, case: "acc") } { CARDS($cards, case: "ins") }.
bout-lies-unbeaten = Ещё не побили { CARDS($targets, case: "acc") }.

## Отказы, которые даёт только судья

bout-not-a-thrower = { $seat } не из тех, кому можно подкидывать.
bout-defender-adds = { $seat } отбивается, а сам себе никто не подкидывает.
bout-answer-first = Ещё рано: сначала { $seat } бьёт { CARDS($targets, case: "acc") } или берёт.
bout-only-after-the-lead = Подкидывают сразу после хода, а на него уже ответили.
bout-not-over = На столе лежат карты: пока этот кон не кончился, никто не ходит.
bout-all-beaten = У { SEAT($seat, case: "gen") } всё побито, отвечать больше не на что.
bout-has-taken = { $seat } уже берёт: передумать нельзя.
