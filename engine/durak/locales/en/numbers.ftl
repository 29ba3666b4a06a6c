### Figures. NUMBER takes the decimal mark and the grouping of digits from the language.

number-whole = { NUMBER($value, useGrouping: 1) }
number-decimal = { NUMBER($value, minimumFractionDigits: 1, useGrouping: 0) }

number-percent = { $value }%
    .below = <{ $value }%
    .above = >{ $value }%
    .range = { $low }–{ $high }%
