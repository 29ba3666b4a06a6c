format: 2
game: redudu
title:
  en: Three players, four stocks
  ru: Раздача на троих
seats: [W, N, E]
deck: >-
  2♦ 6♣ A♥ 4♦ 7♥ 10♠ BJ 3♣ A♦ 6♠ 5♠ 10♥ J♣ 9♠ RJ 7♣ Q♦ Q♣ 5♣ 8♠ Q♠ 5♥ 4♣ 9♥ K♠ 7♦ K♦ J♦ J♠
  4♥ 2♥ 7♠ A♣ 8♥ 8♣ 6♥ K♥ 2♠ 9♣ Q♥ 2♣ A♠ 3♦ 5♦ 8♦ K♣ 10♣ 9♦ 10♦ 3♥ 6♦ 3♠ BJ J♥ 4♠
steps:
  - expect: {trump: ♠, trumps: {W: ♥, N: ♣, E: ♥}}
    note:
      en: West and East have both turned a heart, and both keep it.
      ru: >-
        У Запада и Востока открылись черви. Переоткрывать не нужно: свой козырь у них одинаковый.
  - expect: {stocks: {W: 8, N: 8, E: 8}, stock: 10, turn: W}
    note:
      en: >-
        Thirty cards were left: seven on each trump card, and the odd two on the common one.
      ru: >-
        Оставалось тридцать карт: по семь легло на каждый козырь, а две лишние ушли в общую колоду.
