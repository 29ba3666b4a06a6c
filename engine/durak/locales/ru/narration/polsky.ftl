## События

polsky-spread =
    { $seat } открывает { CARDS($cards, case: "acc") } и раскладывает остальные карты вокруг: козыри —
    { SUIT($suit) }.
polsky-lays = { $seat } вытягивает из круга { CARDS($cards, case: "acc") } и кладёт в середину.
polsky-lucky =
    { $seat } вытягивает из круга { CARDS($cards, case: "acc") } и бьёт этой картой
    { CARDS($targets, case: "acc") }.
polsky-unlucky =
    { $seat } вытягивает из круга { CARDS($cards, case: "acc") }, но { CARDS($targets, case: "acc") } так не побить:
    приходится забрать обе карты.
polsky-ring-gone = Это была последняя карта круга.
polsky-not-yet = { $seat } остаётся без карт, но, пока круг не разобран, это ещё не победа.
polsky-wins = Круг разобран, и { $seat } выигрывает: на руках ни одной карты.

## Отказы

polsky-no-taking = Пока круг не разобран, брать нельзя: кто не бьёт с руки, тот тянет карту.
