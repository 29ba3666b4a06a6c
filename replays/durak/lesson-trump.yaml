format: 2
game: durak
title: {en: A six against an ace, ru: Шестёрка против туза}
seats: [N, S]
position:
  trump: ♥
  hands:
    N: A♠ 8♦ 10♣
    S: K♠ Q♦ 6♥
steps:
  - N lead A♠
  - refuse: S beat K♠
    rule: common.beat
    note:
      en: No spade is higher than the ace. Which suit is trumps?
      ru: Старше туза пик не бывает. А какая масть козырная?
  - try:
      - move: S take
        note:
          en: You have one card more, and North leads again. But you hold a trump, and any trump beats this ace.
          ru: У вас стало на карту больше, и снова ходит Север. А ведь у вас есть козырь, и этого туза он бьёт.
  - move: S beat 6♥
    ask:
      en: Hearts are trumps. Can you beat the ace?
      ru: Козыри — черви. Сможете побить туза?
    note:
      en: The smallest trump is stronger than the ace of any other suit.
      ru: Самый маленький козырь сильнее туза любой другой масти.
  - expect: {turn: S, discard: A♠ 6♥}
