format: 2
game: podkidnoy
title:
  en: The last card beats the last card
  ru: Последняя карта на последнюю
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 9♣
    N: J♣
steps:
  - move: S lead 9♣
    note:
      en: South's hand is empty, but the bout is not over.
      ru: У Юга карт нет, но кон ещё не окончен.
  - N beat J♣
  - expect: {over: true, winner: null, loser: null}
