format: 2
game: stortok
title:
  en: "Passing over those who are out"
  ru: "Вышедших пропускают"
seats: [W, N, E, S]
position:
  trump: ♠
  hands: {W: 6♥ 7♦ 6♣, N: 8♥ 6♦ 7♥, E: 10♥ 9♦, S: Q♥}
steps:
  - W lead 6♥
  - N beat 8♥
  - E beat 10♥
  - move: S beat Q♥
    note:
      en: "South closes the round and is out, so West begins the next."
      ru: "Юг закрывает круг и выходит, поэтому новый начинает Запад."
  - expect: {turn: W, out: [S], legal: [add 7♦, add 6♣]}
  - W add 6♣
  - N take
  - move: W lead 7♦
    note:
      en: "West is out too, but North and East still play to this round."
      ru: "Запад тоже вышел, но Северу и Востоку в этом круге ещё отвечать."
  - expect: {turn: N, out: [S, W], legal: [beat 6♣, take]}
  - move: N take
    note:
      en: "West and South are gone, so the nearest player before North is East."
      ru: "Запада и Юга в игре нет, и ближайший перед Севером — Восток."
  - expect: {turn: E}
  - E lead 9♦
  - expect: {over: true, out: [S, W, E], winner: S, loser: N}
