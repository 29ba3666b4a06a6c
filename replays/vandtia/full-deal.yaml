format: 2
game: vandtia
title:
  en: Queens under the row
  ru: Дамы под открытыми
seats: [S, N]
deck: >-
  Q♦ 8♦ Q♥ 2♥ 6♠ 3♠ Q♣ 4♣ 8♥ 4♥ A♠ 9♦ 6♥ 9♣ J♣ 7♣ 4♠ 5♥ 2♠ 2♦ 5♣ A♥ J♥ K♦ K♣ 10♦ 10♣ K♥ A♦
  K♠ 6♣ Q♠ 5♠ 9♥ 9♠ 10♥ 5♦ 4♦ 3♦ J♦ J♠ 7♦ 3♥ 8♠ 2♣ 6♦ 8♣ 3♣ 10♠ A♣ 7♥ 7♠
steps:
  - move: S expose J♣ Q♣ A♠
    note:
      en: South lays the jack, queen and ace on the three face-down cards, in that order.
      ru: Юг кладёт на три закрытые карты валета, даму и туза, в этом порядке.
  - move: N expose 7♣ 9♣ 9♦
    note:
      en: North has nothing better than two nines and a seven to put by.
      ru: Северу нечего отложить, кроме девяток и семёрки.
  - expect: {turn: S}
  - S play 4♠
  - N play 4♣ 4♥
  - S play 6♥
  - N play 2♦
  - S play 8♥
  - N play J♥
  - S play 2♠
  - N play 5♣ 5♥
  - S play K♦
  - N play K♣ K♥
  - S play A♦ A♥
  - move: N play 10♣
    note:
      en: A ten is the cheap way out from under two aces.
      ru: Из-под двух тузов проще всего уйти десяткой.
  - N play 6♣
  - S play Q♠
  - N play K♠
  - S play 10♦
  - S play 4♦
  - N play 5♦
  - S play 5♠
  - N play 9♠ 9♥
  - S play J♠
  - N play J♦
  - S play 10♥
  - S play 3♦
  - N play 3♥
  - S play 6♦
  - N play 7♦
  - S play 8♠ 8♣
  - N play A♣
  - move: S play 10♠
    note:
      en: South turns the pile away, and can start the next with both remaining cards.
      ru: Юг убирает стопку и может начать новую обеими оставшимися картами.
  - S play 7♠ 7♥
  - N play 2♣
  - move: S play J♣
    note:
      en: The jack uncovers a queen, to go with the one in the row.
      ru: Под валетом открывается дама — в пару к той, что уже лежит в ряду.
  - expect: {up: {S: Q♣ A♠ Q♦}, down: {S: Q♥ 6♠}}
  - N take
  - move: S play Q♣ Q♦
    note:
      en: A third queen turns up, too late for this move.
      ru: Открывается третья дама, но в этот ход она уже не попадает.
  - N play 2♣
  - S play Q♥
  - N take
  - S play A♠
  - move: N play 2♣
    note:
      en: North has only the two to play, and it lets the six through.
      ru: Северу нечем ответить, кроме двойки, а на неё проходит и шестёрка.
  - S play 6♠
  - expect: {winner: S, loser: N}
