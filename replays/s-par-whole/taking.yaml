format: 2
game: s-par-whole
title:
  en: Miss one, take all
  ru: Не покрыл одну — бери все
seats: [W, N, S]
position:
  trump: ♠
  hands:
    W: 9♦ 9♣ A♥ 6♣
    N: J♦ 10♣ 7♥ 8♦
    S: 6♠ Q♥ K♣
steps:
  - move: W lead 9♦ 9♣ A♥
    note:
      en: Only a trump beats the ace, and North has none.
      ru: Туза бьёт только козырь, а козырей у Севера нет.
  - N beat 9♦ with J♦
  - move: N take
    note:
      en: The jack comes back too, so beating the nine has only shown it to the others.
      ru: "Валета Север тоже забирает: только зря его показал."
  - expect: {turn: S, discard: "", hands: {N: J♦ 10♣ 7♥ 8♦ 9♦ 9♣ A♥}}
