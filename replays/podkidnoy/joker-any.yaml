format: 2
game: podkidnoy
title:
  en: Any card
  ru: Любую карту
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
      en: A joker of either colour beats even the ace of trumps.
      ru: Не устоит и козырной туз, причём цвет джокера не важен.
  - expect: {legal: [add RJ, pass]}
    note:
      en: A joker is on the table, so South may throw in the other one.
      ru: К джокеру, как к любой карте, можно подкинуть второго.
