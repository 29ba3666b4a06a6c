format: 1
game: perevodnoy
title:
  en: A joker beats anything
  ru: Джокер бьёт всё
seats: [S, N]
options:
  jokers: any
position:
  trump: ♥
  hands:
    S: A♥ RJ 7♣
    N: BJ 8♣ K♥
steps:
  - try:
      - S lead RJ
      - refuse: N beat BJ
        rule: durak.jokers
      - N take
    note:
      en: A joker may be led, and then nothing beats it.
      ru: Джокером можно и пойти — тогда побить его нечем.
  - S lead A♥
  - move: N beat BJ
    note:
      en: Even the ace of trumps falls, and the joker's colour does not matter.
      ru: Не устоит и козырной туз, причём цвет джокера не важен.
  - expect: {legal: [add RJ, pass]}
    note:
      en: Jokers are a rank like any other for throwing in.
      ru: К джокеру, как к любой карте, можно подкинуть второго.
