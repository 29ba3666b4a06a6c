format: 2
game: skitgubbe
title:
  en: Too many tricks
  ru: Перебрал взяток
seats: [S, N]
deck: >-
  8♥ Q♠ 5♠ 7♣ K♦ A♦ 4♣ 5♣ 10♥ K♣ A♥ 8♠ 7♥ 2♣ Q♦ 4♦ 2♥ 2♦ 2♠ 9♥ J♦ A♣
  3♣ K♥ 10♦ 8♦ 10♠ 9♦ 4♥ 4♠ J♠ 7♦ 7♠ 5♦ Q♥ 3♥ J♣ 8♣ 9♣ 6♥ 9♠ 3♠ 6♦ 6♠
  6♣ 5♥ 10♣ Q♣ A♠ K♠ J♥ 3♦
steps:
  - S play 5♠
  - move: N play A♦
    note:
      en: Every card of North's wins the five, so North wins it with the ace, which is then safe.
      ru: "Пятёрку заберёт любая карта Севера, и он берёт её тузом: так туз останется у него."
  - N play 5♣
  - move: S play 4♣
    note:
      en: South is glad to lose this one.
      ru: Эту взятку Юг отдаёт с радостью.
  - N play 7♣
  - S play K♦
  - S play 8♠
  - N play A♥
  - N play 2♣
  - S play K♣
  - S play 4♦
  - N play Q♦
  - N play 2♦
  - move: S play 2♥
    note:
      en: "Two against two: the cards stay, and the next trick wins them all."
      ru: "Двойка на двойку: карты остаются, и следующая взятка решит всё."
  - N play 2♠
  - S play 9♥
  - S play 7♥
  - N play Q♠
  - N play 10♥
  - S play A♣
  - S play 3♣
  - N play K♥
  - N play 9♦
  - S play 8♦
  - N play 4♥
  - S play 4♠
  - N play 10♦
  - S play 7♦
  - N play 7♠
  - S play 5♦
  - N play J♠
  - S play 3♥
  - N play J♣
  - S play 8♣
  - N play 9♣
  - S play 6♥
  - N play 9♠
  - S play 3♠
  - N play 6♦
  - S play 6♠
  - N play 6♣
  - S play 5♥
  - N play 10♣
  - S play Q♣
  - S play 8♥
  - N play A♠
  - N play J♦
  - S play K♠
  - S play 10♠
  - move: N play Q♥
    note:
      en: North has won most of the tricks, and now has most of the cards to shed.
      ru: Взяток больше у Севера — теперь ему и сбрасывать больше.
  - N lead 3♠
  - S beat K♠
  - S lead 2♠
  - N beat 4♠
  - N lead 3♣
  - S beat 7♣
  - S lead 2♣
  - N beat 4♣
  - N lead 3♥
  - S beat 9♥
  - S lead 2♥
  - N beat 4♥
  - N lead 5♠
  - S beat 2♦
  - S lead 10♣
  - N beat J♣
  - N lead 5♣
  - S beat Q♣
  - S lead 10♥
  - N beat Q♥
  - N lead 5♥
  - S beat J♥
  - S lead K♣
  - N beat 3♦
  - N lead 6♠
  - S beat J♦
  - S lead K♦
  - N beat A♦
  - N lead 6♣
  - move: S beat A♣
    note:
      en: That was South's last card.
      ru: Это была последняя карта Юга.
  - expect: {over: true, winner: S, loser: N}
