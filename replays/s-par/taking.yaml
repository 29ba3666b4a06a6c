format: 1
game: s-par
title:
  en: One unbeaten card is enough
  ru: Не покрыл одну — бери все
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 7♣ 7♦ A♥ 9♠
    N: 10♣ Q♦ 8♥ 6♣
    E: J♣ K♦ 6♠
steps:
  - W lead 7♣ 7♦ A♥
  - try:
      - N take
      - expect: {turn: E, hands: {N: 10♣ Q♦ 8♥ 6♣ 7♣ 7♦ A♥}}
    note:
      en: Taking at once leaves North with the same cards, and shows the others none of the old hand.
      ru: Если взять сразу, карты у Севера окажутся те же, зато своих он никому не покажет.
  - N beat 7♣ with 10♣
  - N beat 7♦ with Q♦
  - expect: {legal: [take]}
  - move: N take
    note:
      en: >-
        Only a trump beats an ace, and North has none. Beating the sevens has earned nothing: all five cards
        come back, and the lead passes North by.
      ru: >-
        Туза бьёт только козырь, а козырей у Севера нет. Семёрки он крыл зря: забирать придётся все пять карт,
        да и ход пропадает.
  - expect: {turn: E, discard: [], hands: {N: 10♣ Q♦ 8♥ 6♣ 7♣ 7♦ A♥}}
