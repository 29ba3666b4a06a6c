format: 2
game: redudu
title:
  en: Beating the red joker
  ru: Как побить красную
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: RJ BJ 4♣
    N: BJ 2♠ A♠ A♥
steps:
  - S lead RJ
  - expect: {legal: [beat RJ with BJ 2♠, beat RJ with BJ A♠, transfer BJ, take]}
  - refuse: N beat RJ with BJ
    rule: redudu.jokers
  - refuse: N beat RJ with BJ A♥
    rule: redudu.jokers
    note:
      en: The second card must be a common trump. North's own trump will not do.
      ru: В помощь редуде нужен общий козырь, свой не годится.
  - move: N beat RJ with BJ 2♠
    note:
      en: The lowest common trump is as good as the highest.
      ru: Хватит и самого младшего общего козыря.
  - move: S add BJ
    note:
      en: Jokers are one rank, so this is an ordinary throw-in.
      ru: Все редуды — одного достоинства, так что это обычное подкидывание.
  - refuse: N beat BJ with A♠
    rule: redudu.jokers
    note:
      en: Only the red joker beats a black one.
      ru: Чёрную редуду бьёт только красная.
  - N take
  - expect: {turn: S, hands: {N: RJ BJ BJ 2♠ A♠ A♥}}
