format: 2
game: forced-throw-in
title:
  en: One queen too few
  ru: Не хватило одной дамы
seats: [W, N, S]
deck: >-
  K♥ A♣ A♥ J♠ 9♣ 10♣ K♦ 8♦ 6♣ A♦ J♣ J♥ 10♦ 6♠ Q♥ 7♠ 8♥ Q♣
  6♥ 8♣ 7♣ 10♥ 10♠ 7♥ 9♠ 9♦ 7♦ 8♠ 6♦ A♠ J♦ Q♦ 9♥ K♣ Q♠ K♠
steps:
  - W lead 6♥
  - N add 6♦
  - move: N pass
    note:
      en: North's other six is a trump. Throwing it in would only mean beating it with a higher one.
      ru: >-
        Вторая шестёрка — козырная: её пришлось бы самому же бить козырем постарше.
  - S add 6♣
  - N beat 6♥ with 8♥
  - N beat 6♦ with 8♦
  - move: N beat 8♣
    note:
      en: West has shed one card in this bout, and North four.
      ru: За этот кон Запад сбросил одну карту, а Север — четыре.
  - N lead 9♣ 9♦
  - S add 9♥
  - W pass
  - S beat 9♣ with 10♣
  - move: S beat 9♦ with K♠
    note:
      en: South's only diamond is the seven, so earning the lead costs a high trump.
      ru: >-
        Из бубен у Юга только семёрка: чтобы не потерять ход, приходится отдать крупного козыря.
  - S beat J♥
  - S lead 7♣ 7♦ 7♥
  - W pass
  - W beat 7♣ with K♣
  - W beat 7♦ with 10♦
  - W beat 10♥
  - W lead J♦
  - N add J♣
  - N beat J♦ with Q♦
  - N beat A♣
  - move: N lead 6♠
    note:
      en: North is down to trumps, and the smallest draws out South's ace.
      ru: У Севера остались одни козыри, и самый младший выманивает у Юга туза.
  - S beat A♠
  - S lead Q♣ Q♥
  - move: N add Q♠
    note:
      en: >-
        Now the trump is worth throwing in: with the king and ace gone, nothing beats it, and West's take will
        give North the lead.
      ru: >-
        Вот теперь козыря стоит подкинуть: король и туз вышли, побить даму нечем, а когда Запад возьмёт, ход
        достанется Северу.
  - W take
  - N lead 10♠
  - S take
  - expect: {turn: W, out: [N]}
  - try:
      - W lead Q♣ Q♥ Q♠
      - S take
      - expect: {turn: W, over: false}
    note:
      en: Three cards are more than South could beat. West would keep the lead, and a chance.
      ru: От трёх карт Югу не отбиться. Запад сохранил бы и ход, и надежду.
  - move: W lead Q♣ Q♥
    note:
      en: "West should have led the trump queen too: South has just the cards to beat two."
      ru: >-
        Запад напрасно бережёт козыря: две дамы Югу как раз по силам.
  - S beat Q♣ with 10♠
  - S beat A♥
  - expect: {over: true, out: [N, S], winner: N, loser: W}
