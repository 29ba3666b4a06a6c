format: 2
game: mustamaija
title:
  en: "Any cards of one suit"
  ru: "Любые карты одной масти"
seats: [S, N]
position:
  trump: ♦
  hands: {S: 3♣ 7♣ J♣ 7♥, N: 5♣ 9♣ 2♦ Q♠}
steps:
  - expect: {legal: [lead 3♣, lead 7♣, lead J♣, lead 3♣ 7♣, lead 3♣ J♣, lead 7♣ J♣, lead 3♣ 7♣ J♣, lead 7♥]}
  - refuse: S lead 7♣ 7♥
    rule: mustamaija.lead
    note:
      en: "A pair is no lead here: the suit counts, not the rank."
      ru: "Парой здесь не ходят: важна масть, а не достоинство."
  - S lead 3♣ 7♣ J♣
  - refuse: N beat 7♣ with 5♣
    rule: common.beat
  - N beat 3♣ with 5♣
  - N beat 7♣ with 9♣
  - move: N beat J♣ with 2♦
    note:
      en: "The smallest trump beats the jack. North has beaten everything, and leads."
      ru: "Валета бьёт и самый младший козырь. Север отбился и ходит."
  - expect: {turn: N, discard: 3♣ 7♣ J♣ 5♣ 9♣ 2♦}
