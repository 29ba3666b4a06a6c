format: 2
game: vandtia
title:
  en: What lay underneath
  ru: Что лежало снизу
seats: [S, N]
position:
  hands: {S: 8♠, N: 5♦ 8♦ 9♣ A♥ 4♠}
  up: {S: K♥ 8♣ 8♥, N: J♠}
  down: {S: 6♠ 3♦ Q♦, N: 7♥}
steps:
  - refuse: S play 8♠ 8♣
    rule: vandtia.face-up
    note:
      en: The hand comes first, on its own.
      ru: Сначала рука, и отдельным ходом.
  - S play 8♠
  - N play 9♣
  - refuse: S flip 1
    rule: vandtia.turn-up
  - S play K♥
  - expect: {up: {S: 8♣ 8♥ 6♠}, down: {S: 3♦ Q♦}}
  - N take
  - move: S play 8♣ 8♥
    note:
      en: Two cards go, and two are turned up.
      ru: Две карты сыграны, две открылись.
  - expect: {up: {S: 6♠ 3♦ Q♦}, down: {S: ''}}
  - N play A♥
  - expect: {legal: [take]}
  - refuse: S take 3♦
    rule: vandtia.face-up
    note:
      en: In Shithead a face-up card would come with the pile.
      ru: В шитхеде со стопкой взяли бы и открытую карту.
  - S take
  - N play 4♠
  - expect: {up: {S: 6♠ 3♦ Q♦}, legal: [play 8♣, play 8♥, play 8♣ 8♥, play A♥, take]}
