format: 2
game: s-par
title:
  en: Who gets the last trump
  ru: Кому последний козырь
seats: [S, N]
position:
  stock: 6♦ 10♠ A♥
  hands:
    S: 7♣ 7♦ 8♠ Q♣ K♥
    N: 9♣ J♦ J♠ K♣ 6♥
steps:
  - try:
      - S lead 7♣ 7♦
      - N beat 7♣ with 9♣
      - N beat J♦
      - expect: {stock: 0, hands: {N: J♠ K♣ 6♥ A♥}}
    note:
      en: After leading only the pair, South would draw two cards and leave the ace of trumps to North.
      ru: Пойди Юг одной парой, он добрал бы только две карты, и козырной туз достался бы Северу.
  - move: S lead 7♣ 7♦ 8♠
    note:
      en: >-
        Three cards are left in the stock, and the attacker draws first. By leading three, South gets them
        all.
      ru: В колоде три карты, а первым добирает тот, кто ходил. Юг ходит тремя — и заберёт все три.
  - N beat 7♣ with 9♣
  - N beat 7♦ with J♦
  - move: N beat J♠
    note:
      en: Nothing is left for North to draw, so North plays on with two cards.
      ru: "Северу добирать уже нечего: он доигрывает с двумя картами."
  - expect: {stock: 0, hands: {S: Q♣ K♥ 6♦ 10♠ A♥, N: K♣ 6♥}}
