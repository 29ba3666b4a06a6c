format: 2
game: mudak
title:
  en: Swapping a three
  ru: Обмен тройки
seats: [S, N]
position:
  opening: true
  up: {S: 3♠ 4♦ K♣, N: 2♥ 10♦ A♠}
  down: {S: 5♠ 6♠ 7♠ 8♠ 9♠ J♠, N: 5♥ 6♥ 7♥ 8♥ 9♥ J♥}
  stock: Q♦ 6♣ 9♣
steps:
  - expect: {legal: [swap 3♠, swap 4♦, swap K♣, pass]}
  - refuse: S swap 3♠ 4♦
    rule: mudak.swap
    note:
      en: Both are poor, so South has to choose.
      ru: Плохи обе, так что придётся выбирать.
  - move: S swap 3♠
    note:
      en: A three is the hardest card to get rid of, so hardly any exchange can be worse.
      ru: Тройку сбыть труднее всего, так что хуже почти наверняка не станет.
  - move: N pass
    note:
      en: A two, a ten and an ace go on anything.
      ru: Двойка, десятка и туз и так лягут на что угодно.
  - expect: {turn: S, up: {S: 4♦ Q♦ K♣}, stock: 3}
