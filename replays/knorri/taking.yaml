format: 2
game: knorri
title:
  en: The bottom card goes
  ru: Уходит нижняя карта
seats: [W, N, S]
position:
  hands:
    W: 5♠ 2♦
    N: J♠ 4♥
    S: 8♠ 3♣
steps:
  - W lead 5♠
  - N beat J♠
  - move: S take
    note:
      en: South gets the five, and the jack stays for West.
      ru: Югу достаётся пятёрка, а валета бить Западу.
  - expect: {turn: W, table: J♠, hands: {S: 8♠ 3♣ 5♠}}
  - move: W beat 2♦
    note:
      en: A diamond beats any spade, and it was West's last card.
      ru: Бубна бьёт любую пику, а карта у Запада была последняя.
  - N take
  - move: S take
    note:
      en: The pile is empty, and West is out, so North leads.
      ru: Стопку разобрали, а Запад вышел, так что ходит Север.
  - expect: {turn: N, table: '', out: [W]}
