## Refusals. $targets is the top card of the pile.

pan-open-with-nine = { $seat } must open with the nine of hearts alone, or with all four nines.
pan-must-play = The nine of hearts is never taken, and nothing lies on it: { $seat } must play.
pan-no-pairs =
    Two { RANKS($cards) } cannot go together: play one card, three on the fourth of their rank, or all four.
pan-three-on-fourth = Three { RANKS($cards) } go together only on the fourth, and the top card is { CARDS($targets) }.
