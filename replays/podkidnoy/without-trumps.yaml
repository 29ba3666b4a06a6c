format: 2
game: podkidnoy
title:
  en: An ace with nothing to fear
  ru: Туза побить нечем
seats: [S, N]
options: {trump_card: none}
position:
  hands:
    S: A♣ 8♦
    N: A♥ K♣ 6♠
steps:
  - S lead A♣
  - refuse: N beat A♥
    rule: common.beat
    note:
      en: With no trumps, nothing beats an ace.
      ru: Без козырей туза не побить ничем.
  - expect: {trump: null, legal: [take]}
  - N take
