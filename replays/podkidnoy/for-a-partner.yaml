format: 2
game: podkidnoy
title:
  en: Playing for a partner who is out
  ru: Игра за вышедшего напарника
seats: [S, W, N, E]
options: {teams: true}
position:
  trump: ♥
  hands:
    S: 7♠ A♦ K♦ 6♦
    W: 6♣ 8♣
    E: 9♣ K♠ Q♦
steps:
  - S lead 7♠
  - move: W take
    note:
      en: North would lead now, but is out.
      ru: Теперь ходить бы Северу, но он уже вышел.
  - expect: {turn: S, out: [N]}
  - move: S lead A♦
    note:
      en: South leads in North's place, and so to East, whose turn it is to defend.
      ru: "Юг ходит за Севера, а значит, под Восток: отбиваться его очередь."
  - expect: {turn: E}
  - E take
  - move: S lead 6♦
    note:
      en: And now it is West's turn again.
      ru: А теперь снова очередь Запада.
  - expect: {turn: W}
