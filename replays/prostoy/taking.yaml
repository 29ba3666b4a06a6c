format: 1
game: prostoy
title:
  en: Beat what you can, take the rest
  ru: Что можешь — побей, остальное возьми
seats: [W, N, S]
position:
  trump: ♦
  hands:
    W: 7♣ 7♥ A♠ 10♠ Q♥
    N: 8♣ 9♥ 6♠ J♣ K♥
    S: 6♦ 10♣ Q♠
steps:
  - move: W lead 7♣ 7♥ A♠
    note:
      en: North has no trump for the ace, so this attack cannot be beaten off.
      ru: На туза у Севера нет козыря, так что отбиться не выйдет.
  - try:
      - N take
      - expect: {turn: S, hands: {N: 8♣ 9♥ 6♠ J♣ K♥ 7♣ 7♥ A♠}}
    note:
      en: Giving up at once leaves North with eight cards.
      ru: Если сдаться сразу, на руках окажется восемь карт.
  - N beat 7♣ with 8♣
  - N beat 7♥ with 9♥
  - move: N take
    note:
      en: North ends with four cards instead of eight, an ace among them. The lead is lost all the same.
      ru: У Севера четыре карты вместо восьми, и среди них туз. Но ход он всё равно теряет.
  - expect: {turn: S, discard: 7♣ 8♣ 7♥ 9♥, hands: {N: 6♠ J♣ K♥ A♠}}
