format: 2
game: dudak
title:
  en: Not out after all
  ru: Выйти не удалось
seats: [S, W, N]
position:
  pile: 8♣ K♦
  hands: {S: 10♣, W: A♦}
steps:
  - S lift
  - move: S beat 10♣
    note:
      en: It was South's only card, but the lifted king takes its place. The pile stays.
      ru: Это была единственная карта Юга, но на её место приходит снятый король. Куча остаётся.
  - expect: {table: 8♣ 10♣, over: false, legal: [add K♦]}
  - move: S add K♦
    note:
      en: South is out, and West gets no last answer.
      ru: Юг вышел, а последнего ответа Западу не дают.
  - expect: {over: true, loser: W, table: 8♣ 10♣ K♦}
