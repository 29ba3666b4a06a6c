format: 2
game: podkidnoy
title:
  en: Two sixes
  ru: Две шестёрки
seats: [S, N]
position:
  trump: ♥
  hands:
    S: A♥ 6♠ 6♣
    N: 9♦ K♦
steps:
  - move: S lead A♥
    note:
      en: The ace of trumps cannot be beaten, so South is sure to lead again.
      ru: Козырного туза не побить, так что ход наверняка останется у Юга.
  - N take
  - move: S lead 6♠ 6♣
    note:
      en: The ace that North picked up would beat one six, but nothing beats the other.
      ru: Одну шестёрку Север побил бы взятым тузом, но на вторую ответа нет.
  - N take
  - expect: {over: true, loser: N, epaulettes: "6"}
