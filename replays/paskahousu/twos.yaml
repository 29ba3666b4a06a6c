format: 2
game: paskahousu
title:
  en: Only a two on a two
  ru: На двойку — только двойка
seats: [S, N]
position:
  hands: {S: 2♠ 5♦ 8♣, N: 2♥ 3♦ 10♣ A♥}
  pile: K♦
steps:
  - S play 2♠
  - expect: {legal: [play 2♥, take]}
  - refuse: N play 10♣
    rule: paskahousu.twos
    note:
      en: In Shithead anything would go now. Here even a ten does not.
      ru: В шитхеде сейчас прошла бы любая карта. Здесь не идёт даже десятка.
  - N play 2♥
  - move: S take
    note:
      en: South has to take, but gets both twos.
      ru: Югу приходится брать, зато обе двойки теперь у него.
  - expect: {turn: N, table: '', hands: {S: 2♠ 2♥ 5♦ 8♣ K♦}}
