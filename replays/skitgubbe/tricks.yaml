format: 2
game: skitgubbe
title:
  en: Two play, and one watches
  ru: Двое играют, третий смотрит
seats: [W, N, S]
position:
  hands:
    W: 5♣ 9♦ Q♠
    N: 3♥ 8♠ K♦
    S: 4♦ 6♥ A♣
  stock: 2♠ 7♣ J♥ 10♦ 3♣ 8♦
steps:
  - refuse: W play 5♣ 9♦
    rule: skitgubbe.trick
    note:
      en: A trick has one card from each.
      ru: Во взятку кладут по одной карте.
  - W play Q♠
  - move: N play K♦
    note:
      en: "Suits do not matter yet: a king is higher than a queen."
      ru: "Масти пока не важны: король старше дамы."
  - expect: {turn: N, trump: null, won: {W: '', N: Q♠ K♦}, hands: {W: 5♣ 9♦ 2♠, N: 3♥ 8♠ 7♣}}
  - move: N play 3♥
    note:
      en: The winner leads, and plays against the next player.
      ru: Ходит забравший — под своего соседа слева.
  - move: S play 4♦
    note:
      en: South has nothing lower, and must keep two poor cards.
      ru: "Младше у Юга ничего нет: две мелкие карты достаются ему."
  - S play A♣
  - W play 2♠
  - expect: {turn: S, stock: 0, won: {N: Q♠ K♦, S: 3♥ 4♦ A♣ 2♠}, hands: {W: 5♣ 9♦, S: 6♥ 10♦ 3♣}}
