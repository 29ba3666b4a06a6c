format: 2
game: s-par-whole
title:
  en: Nine cards each
  ru: По девять карт
seats: [W, N, E, S]
deck: >-
  6♠ 7♠ 6♣ 7♣ 6♦ 9♦ 7♦ 8♦ 8♣ 10♣ 8♥ 9♣ 9♥ 6♥ 9♠ 10♥ 10♠ 8♠
  10♦ J♠ J♦ J♣ J♥ Q♥ Q♣ Q♦ Q♠ K♦ K♥ K♠ K♣ A♣ A♠ A♥ A♦ 7♥
steps:
  - expect: {turn: W, trump: ♥, stock: 0, hands: {S: 7♣ 8♦ 9♣ 10♥ J♠ Q♥ K♦ A♣ 7♥}}
  - move: W lead 6♠ 6♦ 8♣
    note:
      en: >-
        South dealt, and the last card, 7♥, made hearts trumps. West leads the only pair in hand, and gets rid
        of a low club with it.
      ru: >-
        Сдавал Юг, и последняя карта, 7♥, сделала козырями черви. Запад пользуется единственной парой, чтобы
        заодно сбыть мелкую трефу.
  - N beat 6♠ with 7♠
  - N beat 6♦ with 9♦
  - move: N beat 10♣
    note:
      en: Nobody draws. West and North now hold six cards each, and will get more only by taking.
      ru: Добора нет. У Запада и Севера осталось по шесть карт, и больше станет, только если придётся взять.
  - expect: {turn: N, hands: {W: 9♥ 10♠ J♦ Q♣ K♥ A♠, N: 6♥ 8♠ J♣ Q♦ K♠ A♥}}
