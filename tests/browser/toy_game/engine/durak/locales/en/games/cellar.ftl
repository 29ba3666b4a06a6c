game-cellar = Cellar
    .summary = Round Durak in which you may bury one card.

rule-cellar-deal = Two cards go face down to the widow, and the rest are dealt out. The dealer's last shows trumps.
    .title = The deal
rule-cellar-bury = Once a game, before leading, you may bury a card in your cellar, unless it is your last.
    .title = Burying
rule-cellar-take = Whoever cannot beat takes the pile.
    .title = Taking

zone-cellar = cellar
zone-widow = widow

verb-bury = bury { CARDS($cards) }
    .spellings = bury buries buried
    .listed = buries

cellar-buries = { $seat } buries { CARDS($cards) }.
cellar-may-not-bury = Only one card may be buried, and not the last.
