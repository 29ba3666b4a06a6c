format: 2
game: kryt-navalivat
title:
  en: Down to the last six
  ru: До последней шестёрки
seats: [S, N]
deck: >
  Q♠ J♥ J♦ 9♣ A♣ J♠ A♥ Q♦ K♠ 9♦ A♦ K♥ 8♦ Q♥ J♣ 10♦ 6♥ 7♣ 8♠ 8♥ A♠ 10♠ 7♥
  6♣ 8♣ 10♣ 9♠ 6♠ K♣ 6♦ 7♠ K♦ Q♣ 7♦ 10♥ 9♥
steps:
  - expect: {trump: ♥, stock: 30, hands: {S: J♦ Q♠ A♣, N: 9♣ J♠ J♥}}
  - S lead J♦
  - move: N beat J♥
    note:
      en: A trump spent on the very first card, when taking would have cost only that card.
      ru: Козырь потрачен на первую же карту, хотя взять пришлось бы только её.
  - N add 9♣
  - S beat A♣
  - S add Q♠
  - N beat K♠
  - N add 9♦
  - S beat Q♦
  - S add A♦
  - N beat Q♥
  - N add J♠
  - S beat K♥
  - S add J♣
  - move: N swap 6♥
    note:
      en: North has drawn the six of trumps, and gets the ace for it.
      ru: Северу пришла козырная шестёрка, и он получает за неё туза.
  - move: N beat A♥
    note:
      en: >-
        Added instead, this ace would have cost South the whole pile. But North has nothing else that beats.
      ru: Навалить бы этого туза — и Юг взял бы всю кучу. Но больше Северу бить нечем.
  - N add 7♣
  - S beat 8♥
  - S add 8♠
  - N beat 10♠
  - N add 8♦
  - S beat 10♦
  - S add 6♣
  - N beat 8♣
  - N add 10♣
  - S beat 7♥
  - S add 6♠
  - N beat A♠
  - N add 6♦
  - S beat K♦
  - S add 7♠
  - move: N take
    note:
      en: North takes just the seven, and South must beat South's own king.
      ru: Север берёт одну семёрку, и Югу приходится бить своего же короля.
  - S beat 9♥
  - S add 9♠
  - N take
  - S beat 10♥
  - move: S add 6♥
    note:
      en: The six that North put under the stock was drawn last, and South goes out with it.
      ru: Шестёрку, которую Север положил под колоду, добрал Юг — ею он и выходит.
  - N take
  - expect: {over: true, winner: S, loser: N}
