format: 2
game: paskahousu
title:
  en: A ten on an empty table
  ru: Десятка на пустом столе
seats: [S, N]
position:
  hands: {S: 10♠ 2♦ K♥, N: 10♦ 2♣ A♠ A♣}
steps:
  - S play 10♠
  - expect: {table: 10♠, legal: [play 10♦, take]}
  - refuse: N play 2♣
    rule: paskahousu.alone
  - move: N play 10♦
    note:
      en: A ten on a ten burns nothing either.
      ru: Десятка на десятке тоже ничего не сжигает.
  - S take
  - N play A♠
  - refuse: S play 2♦
    rule: paskahousu.alone
    note:
      en: An ace that starts a pile is just as awkward.
      ru: С тузом, который начал стопку, то же самое.
  - expect: {table: A♠, legal: [take]}
