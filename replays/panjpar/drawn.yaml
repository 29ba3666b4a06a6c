format: 2
game: panjpar
title:
  en: "Nobody is left with cards"
  ru: "Карт не осталось ни у кого"
seats: [S, N]
position:
  trump: ♣
  hands: {S: 4♥ 4♠ 10♦, N: 6♥ 2♣ J♦}
steps:
  - S lead 4♥ 4♠ 10♦
  - N beat 4♥ with 6♥
  - N beat 4♠ with 2♣
  - move: N beat J♦
    note:
      en: "South ran out first, but North has answered every card."
      ru: "Юг выложил карты первым, но Север побил все."
  - expect: {over: true, loser: null}
