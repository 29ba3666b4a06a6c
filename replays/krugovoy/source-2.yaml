format: 2
game: krugovoy
title:
  en: The pile is taken away
  ru: Все карты разобраны
origin: reconstructed
supplied:
  cards: 9♦ 8♥ J♦ 7♣ 10♥ Q♠ 9♣ J♥ 7♠
  trump: true
source:
  en: The second example in the old Russian description. The moves are the source's; the hands and the trump suit are ours.
  ru: Второй пример из старого описания игры. Ходы — из источника, карты на руках и козырную масть подобрали мы.
seats: [W, N, E, S]
position:
  trump: ♦
  hands:
    W: K♣ 6♥ 9♦
    N: A♣ 8♥ J♦
    E: 7♣ 10♥ Q♠
    S: 9♣ J♥ 7♠
steps:
  - W lead K♣
  - move: N beat A♣
    note:
      en: Only a trump will do now, and neither East nor South has one.
      ru: Теперь нужен козырь, а его нет ни у Востока, ни у Юга.
  - expect: {turn: E, legal: [take]}
  - move: E take
    note:
      en: It was the ace that East could not beat, but the king is at the bottom.
      ru: Восток не справился с тузом, но внизу лежит король.
  - move: S take
    note:
      en: The last card is both top and bottom. Nothing goes to the discard.
      ru: Последняя карта — она и верхняя, и нижняя. В отбой не уходит ничего.
  - expect: {turn: W, table: "", discard: "", hands: {E: 7♣ 10♥ Q♠ K♣, S: 9♣ J♥ 7♠ A♣}}
  - refuse: N lead 8♥
    rule: common.turn
    note:
      en: North beat last, but the pile was taken, not discarded. South took its last card, so West leads.
      ru: >-
        Север бил последним, но карты не ушли в отбой: их разобрали. Последнюю взял Юг, значит, ходит Запад.
  - W lead 6♥
  - expect: {turn: N, table: 6♥}
