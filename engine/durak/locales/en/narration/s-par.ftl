## Refusals. $cards were offered as a lead; $targets are those of them that make a pair.

s-par-too-many = A lead is { COUNT($number) } at most.
s-par-no-extra-card = A pair, or two pairs, must go with one extra card, so { COUNT($count) } are never a lead.
s-par-no-pairs = No two of these are of one rank, and without a pair only one card may be led.
s-par-one-pair = A lead of { COUNT($count) } needs two pairs, and here only the { RANKS($targets) } make one.
