format: 2
game: mustamaija
title:
  en: "The queen comes back"
  ru: "Дама возвращается"
seats: [S, N]
deck: >-
  Q♥ 5♦ J♦ 7♠ 5♣ A♣ 4♠ J♣ J♠ 9♦ 2♦ K♠ A♥ 6♥ K♦ A♠ 4♦ 10♣
  9♣ 4♣ J♥ 3♦ Q♦ 6♠ A♦ K♥ 9♠ 3♥ 5♠ 8♣ K♣ 7♦ 8♠ 9♥ 8♦ 3♠
  10♦ Q♣ 10♥ 7♥ 8♥ 6♣ 5♥ 4♥ Q♠ 10♠ 2♠ 3♣ 6♦ 2♣ 2♥ 7♣
steps:
  - move: S lead 4♠ J♠
    note:
      en: "Both spades go at once, and South draws two new cards."
      ru: "Обе пики уходят разом, и Юг добирает две новые карты."
  - N beat 4♠ with 7♠
  - N beat J♠ with 5♦
  - N lead 6♥
  - S beat 6♥ with Q♥
  - S lead 5♣
  - N beat 5♣ with J♣
  - move: N lead 9♣ A♣
    note:
      en: "The ace goes along with the nine: only a trump can beat it."
      ru: "Туз идёт вместе с девяткой: побить его можно только козырем."
  - S beat 9♣ with 10♣
  - S beat A♣ with 4♦
  - S lead K♠
  - N beat K♠ with A♠
  - N lead 4♣
  - S beat 4♣ with 3♦
  - S lead 6♠ 9♠
  - N beat 6♠ with 9♦
  - N beat 9♠ with K♦
  - N lead 8♣ K♣
  - S beat 8♣ with J♦
  - S beat K♣ with Q♦
  - S lead 3♥ 9♥ A♥
  - N beat 3♥ with J♥
  - N beat 9♥ with K♥
  - N beat A♥ with 7♦
  - N lead 7♥ 8♥ 10♥
  - move: S take
    note:
      en: "South has no hearts, and keeps two trumps rather than spend them."
      ru: "Червей у Юга нет, а два козыря он решает поберечь."
  - N lead 4♥ 5♥
  - S beat 4♥ with 7♥
  - move: S beat 5♥ with 8♥
    note:
      en: "The hearts that South took have come in useful."
      ru: "Взятые черви пригодились."
  - S lead 3♠ 5♠
  - N beat 3♠ with 8♠
  - N beat 5♠ with 10♠
  - move: N lead Q♠
    note:
      en: "North has drawn the Black Maria, and passes her on at once. But there is still time for her to come back."
      ru: "Северу пришла Чёрная Майя, и он сразу её отдаёт. Но колода ещё не кончилась, и дама успеет вернуться."
  - S take
  - N lead 2♣ 3♣ 6♣
  - S beat 2♣ with Q♣
  - S beat 3♣ with 8♦
  - move: S beat 6♣ with 10♦
    note:
      en: "South spends both trumps to win the lead."
      ru: "Юг отдаёт оба козыря, чтобы получить ход."
  - move: S lead 2♠ Q♠
    note:
      en: "The queen cannot be beaten, so South is sure to lead again."
      ru: "Даму не побить, а значит, следующий ход тоже за Югом."
  - N take
  - S lead 10♥
  - move: N beat 10♥ with 2♦
    note:
      en: "North beats the last card, but is left with the queen."
      ru: "Последнюю карту Север побил, но остался с дамой."
  - expect: {over: true, winner: S, loser: N}
