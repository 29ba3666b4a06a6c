format: 2
game: podkidnoy
title:
  en: By colour
  ru: По цвету
seats: [S, N]
options:
  jokers: trump-colour
position:
  trump: ♥
  hands:
    S: K♠ K♣ K♦ 7♣
    N: RJ BJ A♦ 6♠
steps:
  - S lead K♠ K♣ K♦
  - expect:
      legal: [
        beat K♠ with RJ, beat K♣ with RJ, beat K♦ with RJ, beat K♠ with BJ, beat K♣ with BJ,
        beat K♦ with A♦, take
        ]
  - refuse: N beat K♦ with BJ
    rule: durak.jokers
    note:
      en: Trumps are red, so the black joker is the weak one.
      ru: Козыри красные, значит, чёрный джокер — слабый.
  - move: N beat K♠ with BJ
    note:
      en: It still beats cards of its own colour.
      ru: Карты своего цвета он всё же бьёт.
  - move: N beat K♣ with RJ
    note:
      en: The red one beats either colour.
      ru: А красный бьёт карту любого цвета.
  - N beat A♦
  - expect: {turn: N, hands: {N: 6♠}}
