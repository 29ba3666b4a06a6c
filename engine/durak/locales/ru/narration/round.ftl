## События

round-full-round = Круг закрыт: { COUNT($count) } — в отбой.
round-two-left = Карты только у двоих, так что можно ходить с пар.
