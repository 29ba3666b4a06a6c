## События

round-full-round = Круг пройден: { COUNT($count) } — в отбой.
round-two-left = Игроков всего двое, и правила меняются.
