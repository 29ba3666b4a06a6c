format: 1
game: durak
title: {en: Beat the card, ru: Побейте карту}
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 9♠ 8♦ K♦
    S: 7♠ J♠ A♣
steps:
  - N lead 9♠
  - refuse: S beat 7♠
    rule: common.beat
    note:
      en: The suit is right, but a seven is lower than a nine.
      ru: Масть та, но семёрка младше девятки.
  - refuse: S beat A♣
    rule: common.beat
    note:
      en: Even an ace is no use in the wrong suit. Look for a spade.
      ru: В чужой масти не поможет даже туз. Ищите пику.
  - move: S beat J♠
    ask:
      en: Which of your cards beats the 9♠? Pick it.
      ru: Чем побить 9♠? Выберите карту.
    note:
      en: Same suit, higher card. Both cards leave the game, and it is your turn to attack.
      ru: Та же масть, карта старше. Обе карты уходят из игры, а ход теперь ваш.
  - expect: {turn: S, discard: 9♠ J♠}
