game-cellar = Погреб
    .summary = Круговой дурак, где одну карту можно спрятать.

rule-cellar-deal = Две карты идут в прикуп, остальные раздают. Последняя карта сдающего показывает козырь.
    .title = Сдача
rule-cellar-bury = Раз за игру перед своим ходом можно спрятать карту в погреб, если она не последняя.
    .title = Погреб
rule-cellar-take = Кому нечем бить, тот берёт всё.
    .title = Если нечем бить

zone-cellar = погреб
zone-widow = прикуп

verb-bury = спрятать { CARDS($cards, case: "acc") }
    .spellings = прячет спрятал спрятала
    .listed = прячет

cellar-buries = { $seat } прячет { CARDS($cards, case: "acc") }.
cellar-may-not-bury = Спрятать можно только одну карту, и не последнюю.
