format: 2
game: podkidnoy
title:
  en: Better to pass
  ru: Лучше не подкидывать
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 8♠ K♣
    N: 10♠ Q♦
    S: 8♦ 6♣
steps:
  - W lead 8♠
  - N beat 10♠
  - try:
      - S add 8♦
      - N beat Q♦
      - expect: {out: [N]}
    note:
      en: Throwing in helps the defender shed cards too. Here it lets North go out.
      ru: Подкидывая, вы помогаете сбросить карты и отбивающемуся. Здесь Север благодаря этому выходит.
  - move: S pass
    note:
      en: South keeps North in the game, but will have to face that queen next.
      ru: Юг не выпускает Севера из игры, хотя теперь дама пойдёт под него самого.
  - expect: {turn: N, out: []}
