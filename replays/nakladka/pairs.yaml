format: 2
game: nakladka
title:
  en: What may be led
  ru: С чего можно пойти
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ 9♣ 9♦ Q♠ K♣
    N: 10♠ J♦ A♣ 6♥
steps:
  - refuse: S lead 7♠ 9♣
    rule: s-par.lead
    note:
      en: A seven and a nine are not a pair.
      ru: Семёрка и девятка — не пара.
  - refuse: S lead 7♠ 7♦ 9♣ 9♦ Q♠
    rule: s-par.limit
    note:
      en: Two pairs and an extra card make a lead, but North holds only four cards.
      ru: Две пары с картой в придачу — ход правильный, но у Севера только четыре карты.
  - note:
      en: What if South leads two pairs, as many cards as North holds?
      ru: А если пойти двумя парами, ровно по числу карт Севера?
    try:
      - S lead 7♠ 7♦ 9♣ 9♦
      - N beat 7♠ with 10♠
      - N beat 7♦ with J♦
      - N beat 9♣ with A♣
      - move: N beat 9♦ with 6♥
        note:
          en: A big lead helps a defender who can beat it.
          ru: Большой ход на руку тому, кто может отбиться.
      - expect: {over: true, loser: S}
  - move: S lead 7♠ 7♦ Q♠
    note:
      en: Any one extra card may go with a pair. North has one trump and one spade, and will need both.
      ru: К паре можно добавить любую карту. У Севера одна пика и один козырь — понадобятся оба.
  - N beat Q♠ with 6♥
  - N beat 7♠ with 10♠
  - N beat 7♦ with J♦
  - expect: {turn: N, hands: {N: A♣, S: 9♣ 9♦ K♣}}
