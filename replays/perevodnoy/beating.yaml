format: 1
game: perevodnoy
title:
  en: What beats what
  ru: Что чем бьётся
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 9♠ 9♦ 9♥ Q♣
    N: 7♠ J♠ A♣ 6♥ 10♥
steps:
  - S lead 9♠ 9♦ 9♥
  - refuse: N beat 9♦ with A♣
    rule: common.beat
    note:
      en: Even an ace is powerless outside its own suit.
      ru: В чужой масти бессилен даже туз.
  - refuse: N beat 9♥ with 6♥
    rule: common.beat
    note:
      en: A trump yields only to a higher trump.
      ru: Козыря бьёт только козырь постарше.
  - move: N beat 9♥ with 10♥
    note:
      en: The order is free, so North starts with the hardest card.
      ru: Порядок любой, и Север начинает с самой трудной карты.
  - move: N beat 9♦ with 6♥
    note:
      en: Against a plain suit the smallest trump is enough.
      ru: На некозырную карту хватит и самого мелкого козыря.
  - N beat J♠
  - expect: {turn: N, discard: 9♠ 9♦ 9♥ J♠ 6♥ 10♥}
