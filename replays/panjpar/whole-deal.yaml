format: 2
game: panjpar
title:
  en: "Trumps spent too freely"
  ru: "Козыри ушли слишком легко"
seats: [S, N]
deck: >-
  3♠ 9♠ Q♥ 6♥ Q♣ 8♥ J♠ 5♦ 8♣ A♣ 7♣ J♣ 8♠ 5♣ 10♦ 7♥ K♠ K♣
  3♦ Q♠ 7♦ 4♠ J♦ 2♦ 2♥ 9♣ 4♦ 3♣ 10♣ 8♦ A♦ K♦ 4♥ 9♥ 2♣ 6♣
  2♠ 10♠ Q♦ 4♣ K♥ J♥ 10♥ 9♦ 6♦ 3♥ A♠ 5♥ 5♠ 7♠ 6♠ A♥
steps:
  - S lead 3♠
  - N beat 3♠ with 9♠
  - move: N lead 5♦ 8♠ 8♥
    note:
      en: "A pair of eights takes a weak five along."
      ru: "С парой восьмёрок уходит и слабая пятёрка."
  - S beat 8♠ with J♠
  - S beat 8♥ with Q♥
  - S beat 5♦ with 8♣
  - S lead 3♦
  - N beat 3♦ with 10♦
  - N lead 6♥ 7♦ 7♥
  - S beat 6♥ with J♣
  - S beat 7♦ with Q♣
  - move: S beat 7♥ with K♣
    note:
      en: "South has won the lead with three of the four best trumps. Taking the three small cards would have kept them."
      ru: "За право хода Юг отдал три крупных козыря. Взяв три мелкие карты, он бы их сохранил."
  - S lead 2♥
  - N beat 2♥ with 5♣
  - N lead 2♦
  - S beat 2♦ with 4♦
  - S lead Q♠
  - N beat Q♠ with 10♣
  - N lead 4♠ 4♥ 8♦
  - S beat 4♠ with K♠
  - S beat 8♦ with K♦
  - S beat 4♥ with 3♣
  - S lead 2♠
  - N beat 2♠ with 2♣
  - N lead 9♥
  - S beat 9♥ with 4♣
  - move: S lead 10♠ 10♥ Q♦
    note:
      en: "South's tens and queen will cost North both trumps."
      ru: "Десятки и дама Юга обойдутся Северу в оба козыря."
  - N beat 10♥ with J♥
  - N beat 10♠ with 6♣
  - N beat Q♦ with A♣
  - N lead 5♠ 5♥ J♦
  - S beat J♦ with A♦
  - move: S take
    note:
      en: "South keeps the last trump and takes the fives."
      ru: "Юг бережёт последний козырь и берёт пятёрки."
  - move: N lead 6♠ A♠ A♥
    note:
      en: "North leads again, and has drawn a second ace to make a pair."
      ru: "Север ходит снова, и к тузу ему пришла пара."
  - S take
  - move: N lead 7♠ 7♣ K♥
    note:
      en: "The turned trump pairs with the seven of spades, and North's whole hand goes down."
      ru: "Открытый козырь составил пару семёрке пик, и Север выкладывает всё."
  - S beat 7♠ with A♠
  - S beat K♥ with A♥
  - move: S beat 7♣ with 9♣
    note:
      en: "South beats all three, but still has six cards."
      ru: "Юг побил все три, но шесть карт у него осталось."
  - expect: {over: true, winner: N, loser: S}
