## События

besicovitch-mirrored = { $seat } сдаёт и делит колоду так, чтобы у { SEAT($other, case: "gen") } вышли зеркальные карты.
besicovitch-face-up = Оба выкладывают карты в открытую.
