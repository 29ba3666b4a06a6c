format: 2
game: shithead
title:
  en: Best cards face up
  ru: Лучшие — на стол
seats: [S, N]
position:
  opening: true
  hands: {S: A♠ 10♦ 5♣, N: 2♥ K♦ 9♠}
  up: {S: 6♦ 8♣ K♠, N: 4♥ Q♣ A♦}
  down: {S: 3♠ 7♥ J♦, N: 5♥ 9♦ J♣}
  stock: 7♣ Q♥ 3♦
steps:
  - refuse: S expose A♠ 10♦
    rule: shithead.expose
    note:
      en: The king would make a good third.
      ru: Третьим сюда просится король.
  - move: S expose A♠ 10♦ K♠
    note:
      en: These will be played late, when there is no stock to help.
      ru: Ими придётся играть под конец, когда колода уже не поможет.
  - try:
      - move: N expose 4♥ K♦ A♦
        note:
          en: North keeps the two, but here it counts above the ace, so South's five starts.
          ru: У Севера осталась двойка, но здесь она старше туза, и начинает Юг с пятёркой.
      - expect: {turn: S}
  - move: N expose 2♥ K♦ A♦
    note:
      en: North's four is lower than South's five.
      ru: Четвёрка Севера младше пятёрки Юга.
  - expect: {turn: N, hands: {S: 5♣ 6♦ 8♣, N: 4♥ 9♠ Q♣}}
