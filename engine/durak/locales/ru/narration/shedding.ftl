## События

shedding-arranges = Открытые карты первым выбирает { $seat }.
shedding-opens = { $seat } начинает стопку { CARDS($cards, case: "ins") }.
shedding-plays = { $seat } кладёт { CARDS($cards, case: "acc") }.
shedding-flips = { $seat } открывает закрытую карту № { $number }: это { CARDS($cards) }.
shedding-too-low = На { CARDS($targets, case: "acc") } { CARDS($cards, case: "acc") } не положить.
shedding-fails = На { CARDS($targets, case: "acc") } такая карта не проходит.
shedding-resets = На двойку пройдёт любая карта.
shedding-go-low = На семёрке старшинство обратное.
shedding-burns = Стопка сгорает: { COUNT($number) } — в сброс.
shedding-clockwise = Теперь игра идёт по часовой стрелке.
shedding-anticlockwise = Теперь игра идёт против часовой стрелки.
shedding-new-pile = Новую стопку начинает { $seat }.
shedding-wins = { $seat } выигрывает, остальные проигрывают.

## Отказы

shedding-mixed = Вместе кладут только карты одного достоинства.
# По-русски игрок не назван.
shedding-no-such-place =
    { $seat ->
       *[other] Закрытой карты № { $number } у игрока нет.
    }
