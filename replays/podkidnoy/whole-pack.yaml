format: 2
game: podkidnoy
title:
  en: The whole pack is dealt
  ru: Раздают всю колоду
seats: [W, N, S]
options: {deal: all, pack: 24}
deck: >
  10♣ Q♣ 9♦ A♠ 9♠ J♣ 9♥ K♦ Q♠ J♦ A♥ 10♠
  K♠ 10♦ A♣ Q♥ J♠ K♣ A♦ 9♣ 10♥ J♥ Q♦ K♥
steps:
  - expect: {trump: ♥, stock: 0, turn: W, hands: {S: 9♦ J♣ Q♠ 10♠ A♣ K♣ 10♥ K♥}}
    note:
      en: Eight cards each. South dealt, showed the king of hearts and kept it.
      ru: "У каждого по восемь карт. Юг сдавал: показал червового короля и оставил его себе."
  - W lead J♦
  - N beat Q♦
