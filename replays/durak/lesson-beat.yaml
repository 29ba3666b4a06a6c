format: 2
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
      en: The suit is right. Look for a higher spade.
      ru: Масть та. Поищите пику постарше.
  - refuse: S beat A♣
    rule: common.beat
    note:
      en: Even an ace is no use in the wrong suit. Look for a spade.
      ru: В чужой масти не поможет даже туз. Ищите пику.
  - try:
      - move: S take
        note:
          en: Now you have four cards instead of two, and North leads again. One of your spades beats the nine.
          ru: Теперь у вас четыре карты вместо двух, и снова ходит Север. А ведь одна из ваших пик бьёт девятку.
  - move: S beat J♠
    ask:
      en: Which of your cards beats the 9♠? Pick it.
      ru: Чем побить 9♠? Выберите карту.
    note:
      en: Same suit, higher card. The bout is over, and it is your turn to lead.
      ru: Та же масть, карта старше. Кон окончен, и ход теперь ваш.
  - expect: {turn: S, discard: 9♠ J♠}
