format: 2
game: kryt-navalivat
title:
  en: A six for an ace
  ru: Шестёрка за туза
options: {trump_card: swap}
seats: [S, N]
position:
  hands: {S: 6♠ 7♠ 9♦, N: 8♣ J♦ Q♥}
  stock: 7♥ 10♣ K♦ 8♥ A♠
  lead: N
steps:
  - N lead 8♣
  - expect: {legal: [beat 6♠, beat 7♠, take, swap 6♠]}
  - refuse: S swap 7♠
    rule: kryt-navalivat.swap
  - try:
      - S beat 7♠
      - refuse: S swap 6♠
        rule: kryt-navalivat.swap
        note:
          en: Too late for this turn.
          ru: В этот ход уже поздно.
      - S add 6♠
      - N take
      - S lead 9♦
      - expect: {legal: [beat J♦, beat 6♠, beat 7♠, take, swap 6♠]}
      - move: N swap 6♠
        note:
          en: North picked the six up from the pile, and may swap it all the same.
          ru: Шестёрку Север взял из кучи, но обменять её всё равно можно.
  - S swap 6♠
  - expect: {turn: S, stock: 4, hands: {S: A♠ 7♠ 9♦}, legal: [beat 7♠, beat A♠, take]}
  - S beat 7♠
  - S add 9♦
