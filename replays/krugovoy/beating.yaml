format: 1
game: krugovoy
title:
  en: Each card must top the last
  ru: Каждая карта сильнее предыдущей
seats: [W, N, E, S]
position:
  trump: ♦
  hands:
    W: 9♠ 9♥ 6♣
    N: 7♠ J♠ A♥
    E: 6♦ 8♣ 10♥
    S: 8♦ A♠ 7♣
steps:
  - refuse: W lead 9♠ 9♥
    rule: round.lead
    note:
      en: A pair is no lead when play goes round the table.
      ru: Когда играют по кругу, с пары не ходят.
  - W lead 9♠
  - refuse: N beat 7♠
    rule: common.beat
    note:
      en: "The right suit is not enough: the card must be higher."
      ru: "Одной масти мало: карта должна быть старше."
  - refuse: N beat A♥
    rule: common.beat
    note:
      en: Even an ace is useless in the wrong suit.
      ru: В чужой масти бесполезен даже туз.
  - move: N beat J♠
    note:
      en: The nine no longer matters. North's answer is also an attack on East.
      ru: "Девятка больше никого не заботит: ответ Севера — это заодно и ход под Восток."
  - move: E beat 6♦
    note:
      en: The lowest trump is stronger than any spade.
      ru: Самый младший козырь сильнее любой пики.
  - refuse: S beat A♠
    rule: common.beat
    note:
      en: Spades were led, but only the top card counts, and that is now a trump.
      ru: Ходили с пик, но бить надо верхнюю карту, а там уже козырь.
  - S beat 8♦
  - expect: {turn: S, discard: 9♠ J♠ 6♦ 8♦}
