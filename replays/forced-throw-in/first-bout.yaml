format: 2
game: forced-throw-in
title:
  en: The sixes come out
  ru: Шестёрки — на стол
seats: [W, N, E, S]
deck: >-
  6♠ 7♠ 6♣ 7♣ 7♦ 9♦ 6♦ 8♦ 8♣ 10♣ 8♥ 9♣ 9♥ 7♥ 9♠ 10♥ 10♠ 8♠
  10♦ J♠ J♦ J♣ J♥ Q♥ Q♣ Q♦ Q♠ K♦ K♥ K♠ K♣ A♣ A♠ A♥ A♦ 6♥
steps:
  - expect: {turn: W, trump: ♥, stock: 0}
  - move: W lead 6♠
    note:
      en: >-
        South dealt and showed 6♥, so hearts are trumps. Every card is in someone's hand: West knows that the
        sixes of clubs and diamonds must follow this one.
      ru: >-
        Сдавал Юг и открыл 6♥: козыри — черви. Все карты на руках, поэтому Запад знает: трефовую и бубновую
        шестёрки обязательно подкинут.
  - E add 6♣ 6♦
  - move: S pass
    note:
      en: South's six is a trump, so South may keep it.
      ru: Шестёрка Юга — козырная, её можно оставить.
  - N beat 6♠ with 7♠
  - N beat 6♦ with 9♦
  - N beat 10♣
  - expect: {turn: N, discard: 6♠ 7♠ 6♣ 10♣ 6♦ 9♦}
