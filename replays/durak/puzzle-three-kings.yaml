format: 2
game: durak
title:
  en: Three kings
  ru: Три короля
seats: [N, S]
position:
  trump: ♥
  hands:
    N: A♣ K♥
    S: K♠ K♣ 6♥
  lead: S
steps:
  - expect: {wins: S, only_win: lead 6♥}
  - move: S lead 6♥
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Your only trump goes first. If North takes it, you lead both kings, and North has one card too many.
        If North beats it, a king appears on the table.
      ru: >-
        Единственный козырь идёт первым. Если Север возьмёт, вы зайдёте с двух королей, и у него останется
        лишняя карта. Если побьёт — на столе появится король.
  - N beat K♥
  - expect: {wins: S, only_win: add K♠}
  - move: S add K♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: North's trump is on the table, and the ace is of the wrong suit.
      ru: Козырь Севера уже на столе, а туз не той масти.
  - N take
  - S lead K♣
  - N beat A♣
  - expect: {over: true, winner: S}
