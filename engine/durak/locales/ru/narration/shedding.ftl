## События. $targets — карта, на которую отвечают: верхняя, не считая джокеров.

shedding-arranges = Открытые карты первым выбирает { $seat }.
shedding-opens = { $seat } начинает стопку { CARDS($cards, case: "ins") }.
shedding-plays = { $seat } кладёт { CARDS($cards, case: "acc") }.
shedding-flips = { $seat } переворачивает закрытую карту № { $number }: это { CARDS($cards) }.
shedding-fails = Карта не прошла: { CARDS($targets) } старше.
shedding-fails-on-seven = Карта не прошла: на { CARDS($targets, case: "acc") } нужна семёрка или младше.
shedding-resets = На двойку пройдёт любая карта.
shedding-go-low = Теперь нужна семёрка или младше.
shedding-burns = Стопка сгорает: { COUNT($number) } — в отбой.
shedding-clockwise = Теперь играют по часовой стрелке.
shedding-anticlockwise = Теперь играют против часовой стрелки.
shedding-new-pile = Новую стопку начинает { $seat }.
shedding-wins = { $seat } выигрывает, все остальные проиграли.

## Отказы

shedding-too-low =
    На { CARDS($targets, case: "acc") } { RANKS($cards) } не проходят: нужна равная карта или старше.
shedding-too-high = На { CARDS($targets, case: "acc") } { RANKS($cards) } не проходят: нужна семёрка или младше.
shedding-mixed = { CAPITALIZE(RANKS($cards)) } вместе не идут: за один ход кладут карты одного достоинства.
shedding-one-joker = Джокеров кладут только по одному.
# $number — место, которое назвал игрок.
shedding-no-such-place = У { SEAT($seat, case: "gen") } нет закрытой карты № { $number }.
