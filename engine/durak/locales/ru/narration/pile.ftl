## События

pile-add = { $seat } кладёт сверху { CARDS($cards, case: "acc") }.
pile-nothing-to-add = Это была последняя карта на руках, так что { $seat } сверху ничего не кладёт.

## Отказы

# По-русски игрок не назван.
pile-not-all =
    { $seat ->
       *[other] Здесь берут { COUNT($number, case: "acc") }, а не всю кучу.
    }
