format: 2
game: perevodnoy
title:
  en: Too late for the eight
  ru: С восьмёркой опоздали
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: 8♣ 8♠ Q♥
    N: 8♥ 10♣ 6♠
    E: A♥ K♣ J♠ 7♣
steps:
  - W lead 8♣
  - try:
      - move: N transfer 8♥
        note:
          en: "Now is the moment: nothing is beaten yet."
          ru: "Сейчас самое время: ещё ничего не побито."
  - N beat 10♣
  - W add 8♠
  - refuse: N transfer 8♥
    rule: durak.transfer
  - N take
