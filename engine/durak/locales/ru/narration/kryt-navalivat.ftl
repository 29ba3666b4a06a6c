## Отказы

kryt-navalivat-not-all =
    Сверху { CARDS($targets) }, поэтому { $seat } берёт { COUNT($number, case: "acc") }. Всю кучу пришлось бы взять
    только из-за козырного туза.
kryt-navalivat-no-swaps = По уговору открытая карта лежит под колодой, пока её не вытянут.
kryt-navalivat-swap-too-late = Карта уже побита, а менять шестёрку { $seat } может только в начале хода.
