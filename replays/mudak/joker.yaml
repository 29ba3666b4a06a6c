format: 2
game: mudak
title:
  en: The king goes back
  ru: Король возвращается
options: {jokers: true}
seats: [W, N, E]
position:
  up: {W: K♠ A♦ 5♣, N: RJ BJ 4♥, E: 6♠ 7♦ 9♣}
steps:
  - W play K♠
  - expect: {legal: [play RJ, play BJ, play 4♥]}
  - refuse: N play RJ BJ
    rule: shedding.jokers
    note:
      en: One is enough, and the other will keep.
      ru: Хватит и одного, а второй ещё пригодится.
  - move: N play RJ
    note:
      en: North has no king or ace, so the joker sends the turn back to West.
      ru: Ни короля, ни туза у Севера нет, и джокер возвращает очередь Западу.
  - expect: {turn: W}
  - refuse: W play 5♣
    rule: mudak.follow
    note:
      en: The king under the joker still counts, and West has an ace for it.
      ru: Король под джокером остаётся в силе, а у Запада на него есть туз.
  - W play A♦
  - expect: {turn: E}
