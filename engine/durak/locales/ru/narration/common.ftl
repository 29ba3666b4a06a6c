## События. В любом событии и отказе, в файле любой игры, доступны:
## $seat, $other — имя игрока. Имена не склоняются, поэтому пишем в настоящем времени, где нет рода.
## $cards, $targets — карты, для CARDS(). $count — сколько карт в $cards. $number — число из события. $suit — для SUIT().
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
# По-русски игрок не назван.
common-took-freely =
    { $seat ->
       *[other] Побить было чем, но это не обязательно.
    }
common-pass = { $seat } пасует.
common-skipped = { $seat } ничего подкинуть не может.
common-no-more = { $seat } больше ничего подкинуть не может.
common-draws = { $seat } берёт из колоды { CARDS($cards, case: "acc") }.
    .masked = { $seat } берёт из колоды { COUNT($count, case: "acc") }.
common-leads-next = Следующим ходит { $seat }.
common-faces = Теперь отбивается { $seat }: сверху { CARDS($cards) }.
common-last-answer = С картами остаётся только { $seat }: за этим игроком последний ответ.
common-out = { $seat } остаётся без карт и выходит из игры.
common-lost = { $seat } остаётся с картами и проигрывает, а выигрывает { $other }.
common-drawn = Карт не осталось ни у кого: ничья.

## Отказы

common-too-late = Игра уже окончена.
common-out-of-turn = Сейчас играет { $other }, а не { $seat }.
common-wrong-word = Такого хода сейчас сделать нельзя.
common-not-held = { $seat } не может сыграть { CARDS($cards, case: "ins") }: играют только своими картами.
common-one-card = Здесь кладут только одну карту.
common-not-on-top = Бить нужно верхнюю карту — { CARDS($cards, case: "acc") }.
common-too-weak = { CARDS($targets, case: "acc") } { CARDS($cards, case: "ins") } не побить.
common-could-beat = { $seat } может побить { CARDS($cards, case: "ins") }, а значит, брать нельзя.
    .masked = { $seat } может побить, а значит, брать нельзя.
