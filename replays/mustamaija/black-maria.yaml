format: 2
game: mustamaija
title:
  en: "There and back"
  ru: "Туда и обратно"
seats: [S, N]
position:
  trump: ♥
  hands: {S: Q♠ 5♠ 3♠ 9♦, N: K♠ 7♠ A♥ 4♣}
steps:
  - move: S lead 5♠ Q♠
    note:
      en: "The queen goes along with another spade."
      ru: "Дама уходит вместе с другой пикой."
  - refuse: N beat Q♠ with K♠
    rule: mustamaija.queen
    note:
      en: "The king does not beat her."
      ru: "Король её не бьёт."
  - refuse: N beat Q♠ with A♥
    rule: mustamaija.queen
    note:
      en: "Nor does the ace of trumps."
      ru: "Козырной туз — тоже."
  - N beat 5♠ with 7♠
  - expect: {legal: [take]}
  - N take
  - S lead 3♠
  - refuse: N beat Q♠
    rule: mustamaija.queen
    note:
      en: "And she does not even beat a three."
      ru: "А сама она не бьёт и тройку."
  - expect: {legal: [beat 3♠ with K♠, beat 3♠ with A♥, take]}
  - N beat K♠
  - move: N lead Q♠
    note:
      en: "The only way to be rid of her is to lead her."
      ru: "Избавиться от неё можно только одним способом: пойти ею."
  - S take
  - expect: {turn: N, hands: {S: 9♦ Q♠}}
