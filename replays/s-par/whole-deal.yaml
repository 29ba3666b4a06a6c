format: 2
game: s-par
title:
  en: A take that wins
  ru: Взял — и выиграл
seats: [W, N, S]
deck: >-
  8♦ 7♦ A♣ 9♥ 9♦ J♣ 8♠ K♠ 9♣ 10♦ 6♥ J♠ 6♦ 8♣ J♦ 7♠ Q♥ 10♠
  7♣ K♥ A♦ 6♣ 10♥ 7♥ K♣ Q♠ K♦ 6♠ 8♥ 9♠ A♥ A♠ J♥ Q♦ Q♣ 10♣
steps:
  - move: W lead 8♠ 8♦ 6♦
    note:
      en: >-
        West's only pair includes a trump. It is a pity to lose it, but two low diamonds go too, and North
        will need a higher trump.
      ru: >-
        В единственной паре Запада есть козырь. Отдавать его жаль, зато уходят две мелкие бубны, а соседу
        понадобится козырь постарше.
  - move: N beat 8♠ with K♠
    note:
      en: North's only trump. It will be missed.
      ru: Это единственный козырь Севера, и его ещё будет не хватать.
  - N beat 8♦ with 9♦
  - N beat 7♦
  - N lead 6♣ 6♥ 8♣
  - S beat 8♣ with 9♣
  - S beat 6♣ with J♣
  - move: S beat J♠
    note:
      en: With no hearts, South must spend a high trump on a six or pick up the lot.
      ru: >-
        Червей у Юга нет: либо отдавай крупного козыря за шестёрку, либо забирай всё.
  - S lead J♦
  - W beat 10♠
  - W lead 9♠ 9♥ 7♣
  - move: N take
    note:
      en: >-
        North has no trump for the nine of spades. No matter: the take brings a pair of nines, and a seven to
        pair with North's own.
      ru: >-
        Козырную девятку Северу бить нечем. Но беда невелика: к нему приходят пара девяток и семёрка под пару
        к своей.
  - S lead 8♥
  - W beat J♥
  - move: W lead Q♣ Q♥ 10♦
    note:
      en: >-
        West keeps both aces and, drawing first, will get the last two cards of the stock, the turned trump
        among them.
      ru: >-
        Запад бережёт обоих тузов. Добирать ему первым, так что две последние карты колоды, с открытым
        козырем, достанутся ему.
  - N beat Q♣ with K♣
  - N beat Q♥ with K♥
  - move: N beat A♦
    note:
      en: Three high cards are gone, and North is left with exactly two pairs and one extra card.
      ru: Три старшие карты ушли, а остались ровно две пары и одна в придачу.
  - expect: {stock: 0, hands: {N: 7♣ 7♥ 9♠ 9♥ 10♥}}
  - move: N lead 7♣ 7♥ 9♠ 9♥ 10♥
    note:
      en: >-
        South holds five cards, so the whole hand may go at once. With the stock gone, it no longer matters
        that the cards are low.
      ru: >-
        У Юга пять карт, значит, можно выложить всё разом. Колода кончилась, и уже не важно, что карты мелкие.
  - move: S take
    note:
      en: Three hearts and a trump would need four trumps from South, who has two.
      ru: >-
        Червей у Юга нет, так что на три червовые карты и козырную девятку нужно четыре козыря. А у него их
        два.
  - move: W lead A♠ A♥ 10♣
    note:
      en: Nothing beats the ace of trumps, so South must take again, and West keeps the lead.
      ru: >-
        Козырного туза не побить: Юг снова возьмёт, и ход останется у Запада.
  - S take
  - W lead 7♠
  - move: S beat 9♠
    note:
      en: >-
        It is too late: West has no cards left, whatever South does.
      ru: >-
        Поздно: как бы Юг ни ответил, карт у Запада больше нет.
  - expect: {over: true, out: [N, W], winner: N, loser: S}
