## Отказы. $cards — карты, которыми хотели пойти; $targets — те из них, что составляют пару.

s-par-too-many = Больше чем { COUNT($number, case: "ins") } не ходят, а здесь { COUNT($count) }.
s-par-no-extra-card = { COUNT($count, case: "ins") } не ходят: к паре или двум парам нужна ещё одна карта в придачу.
s-par-no-pairs = { CARDS($cards) } — разного достоинства. Без пары ходят только одной картой.
s-par-one-pair =
    Чтобы пойти { COUNT($count, case: "ins") }, нужны две пары, а здесь только одна: { RANKS($targets) }.
