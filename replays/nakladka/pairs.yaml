format: 1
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
      en: Two cards must be of one rank.
      ru: Две карты должны быть одного достоинства.
  - refuse: S lead 7♠ 7♦ 9♣ 9♦ Q♠
    rule: s-par.limit
    note:
      en: A proper lead in itself, but North holds only four cards.
      ru: Сам по себе ход правильный, но у Севера только четыре карты.
  - note:
      en: Two pairs fit North's hand exactly.
      ru: Две пары — ровно по числу карт Севера.
    try:
      - S lead 7♠ 7♦ 9♣ 9♦
      - N beat 7♠ with 10♠
      - N beat 7♦ with J♦
      - N beat 9♣ with A♣
      - move: N beat 9♦ with 6♥
        note:
          en: "A big lead helps a defender who can beat it: North is out."
          ru: "Большой ход на руку тому, кто может отбиться: Север вышел."
      - expect: {over: true, loser: S}
  - move: S lead 7♠ 7♦ Q♠
    note:
      en: A pair may bring any one card with it. North has only one trump and one spade, and will need both.
      ru: К паре можно добавить любую карту. У Севера одна пика и один козырь — понадобятся оба.
  - N beat Q♠ with 6♥
  - N beat 7♠ with 10♠
  - N beat 7♦ with J♦
  - expect: {turn: N, hands: {N: A♣, S: 9♣ 9♦ K♣}}
