## Refusals. $cards were offered as a lead; $targets are those of them that make a pair.

s-par-too-many = A lead is { COUNT($number) } at most, and these are { COUNT($count) }.
s-par-no-extra-card =
    { COUNT($count) } are never a lead: a pair, or two pairs, must go with one extra card.
s-par-no-pairs = { CARDS($cards) } differ in rank. Without a pair, only a single card may be led.
s-par-one-pair = A lead of { COUNT($count) } needs two pairs, and here only the { RANKS($targets) } make one.
