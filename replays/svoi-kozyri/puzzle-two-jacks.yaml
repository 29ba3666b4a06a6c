format: 2
game: svoi-kozyri
title:
  en: Against two jacks
  ru: Против двух валетов
seats: [N, S]
position:
  trumps: {N: ♠, S: ♥}
  hands:
    N: J♣ J♥
    S: 8♠ 10♣ 9♥
  pile: 6♠
  lead: S
steps:
  - expect: {wins: S, only_win: beat 9♥}
  - move: S beat 9♥
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: Your trump is a plain heart to North, whose jack would beat it. Spend it, and keep the spade.
      ru: >-
        Для Севера ваш козырь — простая червовая карта, и валет её побьёт. Так что козыря не жалко, а пику
        надо сберечь.
  - expect: {wins: S, only_win: add 8♠}
  - move: S add 8♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: Only a higher spade would do for North, and North has none.
      ru: Северу помогла бы только старшая пика, а пик у него нет.
  - N take
  - S lead 10♣
  - move: N beat J♣
    note:
      en: North beats your last card but still holds others, so it is no draw.
      ru: Вашу последнюю карту Север бьёт, но у него остаются другие, так что ничьей нет.
  - expect: {over: true, winner: S}
