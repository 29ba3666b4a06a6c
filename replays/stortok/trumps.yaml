format: 2
game: stortok
title:
  en: "Plain, low and high"
  ru: "Простая, малый, большой"
seats: [W, N, E, S]
position:
  trump: ♦
  hands: {W: A♠ 7♣, N: 7♥ A♣ 8♠, E: 6♥ K♥ 6♦ K♣, S: A♥ 7♦ K♠}
steps:
  - refuse: W lead A♠ 7♣
    rule: round.lead
  - W lead A♠
  - refuse: N beat A♣
    rule: stortok.trumps
    note:
      en: "Diamonds are high, so hearts are low trumps. Clubs are a plain suit."
      ru: "Большой козырь — бубны, значит, малый — черви. Трефы — простая масть."
  - expect: {legal: [beat 7♥, take]}
  - N beat 7♥
  - refuse: E beat K♣
    rule: stortok.trumps
  - refuse: E beat 6♥
    rule: stortok.trumps
  - expect: {legal: [beat K♥, beat 6♦, take]}
  - move: E beat 6♦
    note:
      en: "Even the smallest high trump beats any low one."
      ru: "Даже самый младший большой козырь бьёт любой малый."
  - refuse: S beat A♥
    rule: stortok.trumps
    note:
      en: "The ace of low trumps is no match for that six."
      ru: "Туз малых козырей против этой шестёрки бессилен."
  - expect: {legal: [beat 7♦, take]}
  - S beat 7♦
