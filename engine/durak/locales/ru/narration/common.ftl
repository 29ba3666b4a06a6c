## События. В любом событии и отказе, в файле любой игры, доступны:
## $seat, $other — имя игрока, каким угодно: Юг, Anna, P5.
##   Падеж даёт SEAT($seat, case: "dat"): стороны света склоняются («Югу»), а с другим именем выйдет «игроку Anna».
##   Падежи: gen, dat, acc, ins, pre. В начале второго предложения оберните в CAPITALIZE(); первое поправится само.
##   Рода чужого имени мы не знаем, поэтому обычно пишем в настоящем времени и без «он», «его». Если нужно прошедшее,
##   выбирайте по COMPASS($seat): в ветке [none] — фраза без рода, в *[other] — в мужском роде. Образец — common-out.
## $cards, $targets — карты, для CARDS() или для RANKS(): «шестёрки и десятки», только в именительном.
## $count — сколько карт в $cards. $number — число из события. $suit — для SUIT().
## $instead — в некоторых отказах: что было бы можно.
## .masked слышат те, кому карты не видны.

common-pack = В колоде { COUNT($number) }.
common-dealt-all = { $seat } раздаёт всю колоду.
common-dealt = { $seat } сдаёт каждому { COUNT($number, case: "acc") }.
common-dealer-shows = Последняя карта сдающего — { CARDS($cards) }: козыри — { SUIT($suit) }.
common-turned = Под колоду лицом вверх ложится { CARDS($cards) }: козыри — { SUIT($suit) }.
common-starts = Начинает { $seat }.
common-lead = { $seat } ходит { CARDS($cards, case: "ins") }.
common-beat = { $seat } бьёт { CARDS($targets, case: "acc") } { CARDS($cards, case: "ins") }.
common-trumped = { $seat } бьёт { CARDS($targets, case: "acc") } козырем — { CARDS($cards, case: "ins") }.
common-take = { $seat } берёт { CARDS($cards, case: "acc") }.
common-took-freely = У { SEAT($seat, case: "gen") } было чем побить, но бить не обязательно.
common-pass = { $seat } пасует.
common-skipped = { SEAT($seat, case: "dat") } нечего подкинуть.
common-no-more = { SEAT($seat, case: "dat") } больше нечего подкинуть.
common-draws = { $seat } добирает { CARDS($cards, case: "acc") }.
    .masked = { $seat } добирает { COUNT($count, case: "acc") }.
common-leads-next = Теперь ходит { $seat }.
common-faces = Теперь { SEAT($seat, case: "dat") } бить { CARDS($cards, case: "acc") }.
common-last-answer = Карты остались только у { SEAT($seat, case: "gen") }, но ответить ещё можно — в последний раз.
common-out =
    { COMPASS($seat) ->
        [none] { $seat } выходит из игры: карт больше нет.
       *[other] { $seat } вышел: карт у него больше нет.
    }
common-lost = { $seat } остаётся с картами и проигрывает. Победа за { SEAT($other, case: "ins") }.
common-drawn = Карт не осталось ни у кого: ничья.

## Отказы

common-too-late = Партия уже окончена.
common-out-of-turn = Сейчас очередь { SEAT($other, case: "gen") }, а не { SEAT($seat, case: "gen") }.
# $targets — карты, на которые нужно ответить, $number — сколько их. $instead: «побить или взять».
common-wrong-word =
    { $number ->
        [0] Бить и брать сейчас нечего: { $seat } может только { $instead }.
       *[other] На столе { CARDS($targets) }, и { $seat } может только { $instead }.
    }
    .masked =
        { $number ->
            [0] Бить и брать сейчас нечего, и так сыграть нельзя.
           *[other] На столе { CARDS($targets) }, и так сыграть нельзя.
        }
common-not-held = У { SEAT($seat, case: "gen") } на руках нет { CARDS($cards, case: "gen") }.
common-one-card = Здесь кладут только одну карту, а тут их { $count }.
common-not-on-top = Бить нужно верхнюю карту — { CARDS($cards, case: "acc") }.
common-not-higher = { CARDS($cards) } младше { CARDS($targets, case: "gen") }, а в масть бьют только старшей картой.
common-other-suit = { CARDS($cards) } не бьёт { CARDS($targets, case: "acc") }: масть другая и не козырная.
common-only-in-suit = { CARDS($cards) } не бьёт { CARDS($targets, case: "acc") }: бить можно только в масть.
common-not-a-trump =
    { CARDS($targets) } — козырь, а козырь можно побить только старшим козырем. { CAPITALIZE(CARDS($cards)) } — не
    козырь.
common-lower-trump =
    { CARDS($targets) } — козырь, а козырь можно побить только старшим козырем. { CAPITALIZE(CARDS($cards)) } младше.
common-same-card = { CARDS($cards) } не бьёт такую же карту: нужна старшая.
common-could-beat = { $seat } может побить { CARDS($cards, case: "ins") }, а значит, брать нельзя.
    .masked = { SEAT($seat, case: "dat") } есть чем побить, а значит, брать нельзя.
