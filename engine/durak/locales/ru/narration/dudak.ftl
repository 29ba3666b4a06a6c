## События

dudak-declares = { $seat } объявляет своими козырями { SUIT($suit) }.
dudak-gets-last-suit = Остались только { SUIT($suit) }: теперь это козыри { SEAT($seat, case: "gen") }.
dudak-lifts = { $seat } снимает { CARDS($cards, case: "acc") }.
dudak-keeps-lifted = { $seat } забирает снятое: { CARDS($cards, case: "acc") }.
dudak-clears = Это была последняя карта { SEAT($seat, case: "gen") }, и вся куча уходит в отбой.

## Отказы

dudak-only-in-suit =
    { CARDS($cards) } не бьёт { CARDS($targets, case: "acc") }: масть другая, а козыри у { SEAT($seat, case: "gen") }
    не объявлены.
dudak-no-take = У { SEAT($seat, case: "gen") } нет козырей, а без них кучу не берут: карты снимают по одной.
dudak-no-lift =
    У { SEAT($seat, case: "gen") } есть козыри, { SUIT($suit) }, поэтому снимать нельзя: надо бить или брать всю кучу.
dudak-has-trumps = У { SEAT($seat, case: "gen") } уже есть козыри, { SUIT($suit) }, и до конца партии их не меняют.
dudak-declares-late = Карта уже снята или побита, а объявить козыри { $seat } может только в начале хода.
dudak-suit-taken =
    Эта масть занята: { SUIT($suit) } — козыри { SEAT($other, case: "gen") }. { CAPITALIZE(SEAT($seat, case: "dat")) }
    придётся выбрать другую.
dudak-no-suit-named = Чтобы объявить козыри, { SEAT($seat, case: "dat") } нужно назвать масть, и только её.
