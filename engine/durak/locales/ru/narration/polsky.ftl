## События

polsky-spread =
    { $seat } открывает { CARDS($cards, case: "acc") } и раскладывает остальные карты вокруг. Козыри —
    { SUIT($suit) }.
polsky-lays = { $seat } тянет из круга { CARDS($cards, case: "acc") } и кладёт в середину.
polsky-lucky = { $seat } тянет из круга { CARDS($cards, case: "acc") } и кроет { CARDS($targets, case: "acc") }.
polsky-unlucky =
    { $seat } тянет из круга { CARDS($cards, case: "acc") }, но { CARDS($targets, case: "acc") } так не побить:
    приходится взять обе карты.
polsky-ring-gone = Круг разобран.
polsky-not-yet = У { SEAT($seat, case: "gen") } нет карт, но, пока круг не разобран, это ещё не победа.
polsky-wins = У { SEAT($seat, case: "gen") } нет карт, и тянуть больше нечего: { $seat } выигрывает.

## Отказы

# $number — сколько карт осталось в круге.
polsky-no-taking =
    В круге ещё { COUNT($number) }, поэтому брать нельзя: { SEAT($seat, case: "dat") } надо побить
    { CARDS($targets, case: "acc") } с руки или тянуть.
