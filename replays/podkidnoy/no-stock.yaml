format: 2
game: podkidnoy
title:
  en: Six cards and no drawing
  ru: Шесть карт без добора
seats: [S, N]
options: {deal: no-stock, pack: 24}
deck: >
  10♣ Q♣ 9♥ 9♠ A♠ J♥ J♦ K♦ K♠ A♦ 9♦ 10♠
  Q♥ 10♦ A♣ Q♠ J♠ K♣ A♥ 9♣ 10♥ J♣ Q♦ K♥
steps:
  - expect: {trump: ♥, stock: 0, turn: S, discard: Q♥ 10♦ A♣ Q♠ J♠ K♣ A♥ 9♣ 10♥ J♣ Q♦ K♥}
  - S lead J♦
  - N beat K♦
  - S pass
  - expect: {turn: N, hands: {S: 10♣ 9♥ A♠ K♠ 9♦, N: Q♣ 9♠ J♥ A♦ 10♠}}
    note:
      en: Nobody draws. Half the pack is out of play, and only one card of it has been seen.
      ru: Никто не добирает. Полколоды в игру не попало, и видели из неё только одну карту.
