format: 2
game: podkidnoy
title:
  en: An ace with nothing to fear
  ru: Туза побить нечем
seats: [S, N]
options: {trump_card: none, pack: 24}
deck: >
  A♣ K♥ 9♦ K♣ J♠ 9♠ 10♥ J♦ Q♦ Q♥ 10♠ 10♣
  K♠ 9♣ 9♥ 10♦ J♣ J♥ Q♣ Q♠ K♦ A♥ A♦ A♠
steps:
  - S lead A♣
  - refuse: N beat K♥
    rule: common.beat
    note:
      en: With no trumps, nothing beats an ace.
      ru: Без козырей туза не побить ничем.
  - expect: {trump: null, legal: [take]}
  - N take
  - expect: {stock: 11, hands: {S: 9♦ J♠ 10♥ Q♦ 10♠ K♠}}
