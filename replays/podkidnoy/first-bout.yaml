format: 2
game: podkidnoy
title:
  en: A game begins
  ru: Начало партии
seats: [S, N]
deck: >-
  7♣ 8♣ 10♦ K♠ Q♠ 6♦ 9♥ 7♥ A♦ 8♠ K♣ J♦ Q♥ 6♣ J♠ 6♠ 7♠ 9♠
  10♠ A♠ 9♣ 10♣ J♣ Q♣ A♣ 7♦ 8♦ 9♦ Q♦ K♦ 6♥ 8♥ 10♥ J♥ K♥ A♥
steps:
  - expect: {turn: N, trump: ♥, stock: 24}
  - move: N lead 6♦
    note:
      en: >-
        North's seven of hearts is lower than South's nine, so North starts. There is no need to lead the
        trump itself: a low plain card is the usual choice.
      ru: >-
        Семёрка червей у Севера младше девятки Юга, поэтому начинает Север. Ходить самим козырем не нужно:
        обычно первой сбрасывают мелочь.
  - move: S beat 10♦
    note:
      en: The cheapest card that will do. The ace and the trump can wait.
      ru: Бьют самой дешёвой из подходящих карт. Туз и козырь ещё пригодятся.
  - expect: {turn: S, stock: 22, discard: 6♦ 10♦}
