format: 2
game: krugovoy
title:
  en: A hand without a trump
  ru: Без единого козыря
seats: [W, N, E, S]
deck: >-
  K♠ A♦ 7♥ J♠ K♣ Q♣ 8♠ 9♣ K♥ 8♥ J♦ 9♥
  J♣ Q♠ 6♦ J♥ 10♦ Q♥ A♠ 10♠ 6♣ 7♠ 7♦ 10♣
  A♣ A♥ 9♦ Q♦ 6♥ 8♣ 9♠ 6♠ 8♦ 10♥ K♦ 7♣
steps:
  - expect: {trump: ♣, turn: W}
  - move: W lead 6♥
    note:
      en: >-
        West has four trumps and East none. This six beats nothing, so the only way to get rid of it is to
        lead it.
      ru: У Запада четыре козыря, у Востока — ни одного. Простой шестёркой ничего не побьёшь, сбыть её можно только своим ходом.
  - N beat 8♥
  - move: E take
    note:
      en: East's only heart is the seven.
      ru: Из червей у Востока одна семёрка.
  - S beat 9♥
  - W beat K♥
  - move: N beat A♥
    note:
      en: East's take made the round one beat longer, so it is North who closes it.
      ru: Восток взял карту, круг удлинился, и закрывает его Север.
  - expect: {turn: N, discard: 8♥ 9♥ K♥ A♥}
  - N lead 7♠
  - E beat 8♠
  - S beat 10♠
  - W beat K♠
  - W lead 8♦
  - move: N beat A♦
    note:
      en: Five diamonds are no help to East against the ace.
      ru: Против туза Востоку не помогут и пять бубен.
  - E take
  - S beat 7♣
  - W beat J♣
  - N beat Q♣
  - move: N lead 10♥
    note:
      en: North saw that East could not beat the eight of hearts, and leads hearts.
      ru: Север видел, что Восток не побил восьмёрку червей, и ходит с червей.
  - E take
  - S lead 6♠
  - move: W beat 6♣
    note:
      en: West has no spades left, but has a trump, and so must beat.
      ru: Пики у Запада кончились, но есть козырь, а значит, надо бить.
  - N beat 8♣
  - E take
  - S beat 9♣
  - W beat K♣
  - note:
      en: What if West leads the stronger card first?
      ru: А если пойти со старшей карты?
    try:
      - W lead A♣
      - move: N take
        note:
          en: North is given the best trump, and West is left with a card that may beat nothing.
          ru: Север получает старший козырь, а Запад остаётся с картой, которая может и не пригодиться.
      - expect: {hands: {W: 10♦, N: Q♠ Q♥ A♣}}
  - move: W lead 10♦
    note:
      en: "The ace of trumps is the perfect last card: it beats whatever comes round."
      ru: "Козырного туза лучше оставить напоследок: он побьёт всё, что придёт по кругу."
  - N take
  - E lead 6♠
  - S beat J♠
  - move: W beat A♣
    note:
      en: With West out, three cards close the round, and the lead passes on to North.
      ru: Запад вышел, так что для отбоя хватает трёх карт, а ход переходит к Северу.
  - expect: {out: [W], turn: N, table: ""}
  - N lead 10♦
  - E beat J♦
  - S beat Q♦
  - move: S lead J♥
    note:
      en: South does as West did, and keeps the last trump in the game for the last move.
      ru: "Юг поступает так же, как Запад: последний козырь в игре оставляет на последний ход."
  - N beat Q♥
  - E take
  - S beat 10♣
  - move: N lead Q♠
    note:
      en: East holds the ace of spades, but the game ends before it can be played.
      ru: У Востока есть туз пик, но сыграть им уже не придётся.
  - expect: {over: true, out: [W, S, N], winner: W, loser: E}
