## Отказы. $cards — карты, которыми хотели пойти; $targets — те из них, что составляют пару.

s-par-too-many = Больше чем { COUNT($number, case: "ins") } не ходят.
s-par-no-extra-card = К паре или двум парам нужна карта в придачу, так что { COUNT($count, case: "ins") } не ходят.
s-par-no-pairs = Эти карты разного достоинства, а без пары ходят только одной.
s-par-one-pair =
    Чтобы пойти { COUNT($count, case: "ins") }, нужны две пары, а здесь только одна: { RANKS($targets) }.
