format: 1
game: shithead
title:
  en: A joker sends the king back
  ru: Джокер возвращает короля
options: {jokers: true}
seats: [W, N, E]
position:
  hands: {W: K♠ A♦ 5♣, N: RJ BJ 4♥, E: 6♠ 7♦ 9♣}
steps:
  - W play K♠
  - refuse: N play RJ BJ
    rule: shedding.jokers
    note:
      en: Jokers do not go in pairs.
      ru: Парой джокеры не ходят.
  - move: N play RJ
    note:
      en: North has no king or ace, and passes the problem back.
      ru: Ни короля, ни туза у Севера нет, и задача возвращается к Западу.
  - expect: {turn: W}
  - refuse: W play 5♣
    rule: shedding.ranks
    note:
      en: The king under the joker still counts, and West has an ace for it.
      ru: Король под джокером остаётся в силе, а у Запада на него есть туз.
  - W play A♦
  - expect: {turn: E}
