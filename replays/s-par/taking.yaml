format: 2
game: s-par
title:
  en: Miss one, take all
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
      en: By taking at once, North would end with the same hand without showing any of it.
      ru: Если взять сразу, карты у Севера окажутся те же, зато своих он никому не покажет.
  - N beat 7♣ with 10♣
  - N beat 7♦ with Q♦
  - expect: {legal: [take]}
  - move: N take
    note:
      en: >-
        Only a trump beats an ace, and North has none. Beating the sevens was no use: North picks up all five
        cards, and East leads.
      ru: >-
        Туза бьёт только козырь, а козырей у Севера нет. Семёрки он крыл зря: берёт все пять карт, а ходит
        Восток.
  - expect: {turn: E, discard: [], hands: {N: 10♣ Q♦ 8♥ 6♣ 7♣ 7♦ A♥}}
