format: 2
game: podkidnoy
title:
  en: Sevens and nines, but no king
  ru: Семёрки и девятки, но не король
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 7♣ 7♠ 9♥ K♠
    N: 9♣ 10♠ J♥ A♣
steps:
  - S lead 7♣
  - N beat 9♣
  - expect: {legal: [add 7♠, add 9♥, pass]}
  - refuse: S add K♠
    rule: durak.throw-in
  - move: S add 7♠
    note:
      en: By the article's literal words, only the nine could be added.
      ru: По букве статьи подкинуть можно было бы только девятку.
