format: 2
game: pan
title:
  en: The nine that never left
  ru: Застрявшая девятка
seats: [W, N, E]
deck: >-
  9♠ A♥ 10♣ Q♠ K♣ J♥ Q♥ 9♣ A♣ 10♦ Q♦ Q♣ 10♠ A♦ J♦ 9♦ J♣ K♦ J♠ 10♥ K♠ A♠ K♥ 9♥
steps:
  - move: E play 9♥
    note:
      en: East has the nine of hearts, so the dealer starts.
      ru: Девятка червей у Востока, так что начинает сдающий.
  - move: W play 9♠
    note:
      en: West has two nines, and may play only one.
      ru: У Запада две девятки, а положить можно только одну.
  - N play 9♣
  - move: E play 10♣
    note:
      en: The pile has passed the nines. West can shed the other only if it is taken all the way down.
      ru: Девятки пройдены. Вторую Запад сбросит, только если стопку разберут до низа.
  - W play 10♠
  - N play 10♥
  - E play J♦
  - W play J♠
  - N play J♣
  - E play J♥
  - move: W play Q♠
    note:
      en: West keeps climbing, and spends the cards that are easy to play. Taking would have uncovered lower ones.
      ru: Запад лезет выше и тратит карты, которые и так легко сбросить. Взяв, он открыл бы карты пониже.
  - N play Q♦
  - E play Q♣
  - W play Q♥
  - N play K♣
  - E play K♠
  - move: W take
    note:
      en: West keeps the ace and takes, but too late.
      ru: Запад бережёт туза и берёт, но уже поздно.
  - N play K♥
  - E play K♦
  - W play K♠
  - N play A♦
  - move: E play A♣
    note:
      en: East had no card left behind, and goes out first.
      ru: У Востока ничего не застряло, и он выходит первым.
  - W take
  - N play A♥
  - move: W take
    note:
      en: The last turn cannot save a hand like this.
      ru: С такой рукой последний ход не спасёт.
  - expect: {winner: E, loser: W}
