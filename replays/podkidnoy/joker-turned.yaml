format: 2
game: podkidnoy
title:
  en: A joker cannot show trumps
  ru: Джокер козыря не назначает
seats: [S, N]
options:
  pack: 24
  jokers: any
deck: >-
  9♥ 10♥ 9♠ 10♠ J♠ Q♠ 9♣ 10♣ J♦ Q♦ K♣ A♣ BJ J♥ K♠ A♠ J♣ Q♣ 9♦ 10♦ K♦ A♦ Q♥ K♥ A♥ RJ
steps:
  - expect: {trump: ♥, stock: 14, turn: S}
    note:
      en: The black joker lay where trumps are turned, so it changed places with the next card, the jack of hearts.
      ru: На месте козыря лежал чёрный джокер, и его поменяли местами со следующей картой — валетом червей.
  - S lead J♦
  - N beat Q♦
  - S pass
  - expect: {hands: {S: 9♥ 9♠ J♠ 9♣ K♣ BJ, N: 10♥ 10♠ Q♠ 10♣ A♣ K♠}}
