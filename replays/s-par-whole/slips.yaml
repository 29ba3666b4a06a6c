format: 1
game: s-par-whole
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, S]
position:
  trump: ♣
  hands:
    W: 7♦ J♠ K♥
    N: 9♦ J♥ 6♣
    S: 7♥ 10♦ A♠
steps:
  - refuse: W lead J♠ J♥
    rule: common.held
    note:
      en: The other jack is North's.
      ru: Второй валет — у Севера.
  - W lead 7♦
  - refuse: S beat 10♦
    rule: common.turn
    note:
      en: The lead was made to North, and nobody may help.
      ru: Пошли под Севера, и помогать ему нельзя.
  - refuse: N add 9♦
    rule: common.word
    note:
      en: >-
        A card is laid on the lead only to beat it: nobody throws in.
      ru: >-
        Карту можно только побить или взять: подкидывания в этой игре нет.
  - N beat 9♦
