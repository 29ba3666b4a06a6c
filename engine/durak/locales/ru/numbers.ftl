### Числа. Десятичный знак и разделитель разрядов NUMBER берёт из языка.

number-whole = { NUMBER($value, useGrouping: 1) }
number-decimal = { NUMBER($value, minimumFractionDigits: 1, useGrouping: 0) }

number-percent = { $value }%
    .below = <{ $value }%
    .above = >{ $value }%
    .range = { $low }–{ $high }%
