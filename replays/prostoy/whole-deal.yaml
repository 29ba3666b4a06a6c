format: 2
game: prostoy
title:
  en: The ace spent too soon
  ru: Туз ушёл слишком рано
seats: [S, N]
deck: >-
  A♣ K♥ 8♣ A♥ J♠ 7♣ 9♦ 6♣ J♥ 7♦ 10♣ J♦ Q♠ 7♠ 8♦ A♦ 10♦ 6♠
  9♠ 9♣ A♠ 6♦ 10♥ 9♥ K♣ 8♥ 8♠ 7♥ Q♣ K♠ Q♥ K♦ Q♦ 6♥ 10♠ J♣
steps:
  - move: S lead 9♦ J♠ J♥
    note:
      en: The jacks let South lead everything but the two trumps.
      ru: Пара валетов позволяет Югу выложить всё, кроме двух козырей.
  - N beat J♠ with 6♣
  - N beat J♥ with K♥
  - move: N beat 7♣
    note:
      en: Winning the lead has cost North both trumps.
      ru: За право хода Север отдал оба козыря.
  - move: N lead 7♦ A♦ A♥
    note:
      en: >-
        Only trumps beat aces: South must give up two, or take.
      ru: >-
        Тузов бьют только козыри: Югу придётся отдать два или взять.
  - S beat A♦ with 8♣
  - move: S beat A♥ with A♣
    note:
      en: Too high a price. South could have taken this ace and kept the best trump, losing only the lead.
      ru: Слишком дорого. Юг мог бы взять этого туза и сберечь старшего козыря, уступив только ход.
  - S beat J♦
  - S lead 6♦
  - N beat 8♦
  - move: N lead 6♠ 9♠ 9♣
    note:
      en: One of the nines is a trump, and South has none left.
      ru: Одна из девяток — козырная, а козырей у Юга больше нет.
  - S beat 9♠ with Q♠
  - S beat 6♠ with 7♠
  - move: S take
    note:
      en: The beaten spades go to the discard. All that South picks up is a trump.
      ru: Побитые пики уходят в отбой, а Югу достаётся один лишь козырь.
  - expect: {turn: N, hands: {S: 9♣ 9♥ 10♥ Q♣ A♠}}
  - N lead 7♥ 8♠ 8♥
  - S beat 8♠ with A♠
  - S beat 8♥ with 9♥
  - S beat 10♥
  - move: S lead 6♥
    note:
      en: >-
        Two cards are left in the stock. South will draw one, so North gets the turned ten by beating this
        lead.
      ru: В колоде две карты. Одну доберёт Юг, а открытая десятка достанется Северу, если он отобьётся.
  - N beat Q♥
  - expect: {stock: 0, hands: {N: 10♣ 10♦ K♠ K♣ K♦}}
  - move: N lead 10♣ 10♦ K♠ K♣ K♦
    note:
      en: That ten has made a second pair, and the third king goes as the extra card.
      ru: Эта десятка составила вторую пару, а третий король идёт в придачу.
  - move: S take
    note:
      en: Only the ace of trumps could beat the king of clubs, and South spent it in the second bout.
      ru: Козырного короля побил бы только туз, а его Юг потратил ещё во втором коне.
  - expect: {over: true, winner: N, loser: S}
