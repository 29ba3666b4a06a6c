format: 1
game: forced-throw-in
title:
  en: One six brings out the others
  ru: Одна шестёрка тянет за собой остальные
seats: [W, N, E, S]
deck: >-
  6♠ 7♠ 6♣ 7♣ 7♦ 9♦ 6♦ 8♦ 8♣ 10♣ 8♥ 9♣ 9♥ 7♥ 9♠ 10♥ 10♠ 8♠
  10♦ J♠ J♦ J♣ J♥ Q♥ Q♣ Q♦ Q♠ K♦ K♥ K♠ K♣ A♣ A♠ A♥ A♦ 6♥
steps:
  - expect: {turn: W, trump: ♥, stock: 0}
  - move: W lead 6♠
    note:
      en: >-
        South dealt and showed 6♥. Every card is in someone's hand, so West knows that both other plain sixes
        will follow this one.
      ru: >-
        Сдавал Юг и открыл 6♥. Все карты на руках, поэтому Запад знает: обе другие некозырные шестёрки лягут
        следом.
  - E add 6♣ 6♦
  - move: S pass
    note:
      en: South's six is the trump, and need not go.
      ru: Шестёрка Юга — козырная, её можно оставить.
  - N beat 6♠ with 7♠
  - N beat 6♦ with 9♦
  - N beat 10♣
  - expect: {turn: N, discard: 6♠ 7♠ 6♣ 10♣ 6♦ 9♦}
