format: 1
game: nakladka
title:
  en: One unbeaten card is enough
  ru: Хватит и одной непобитой
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 8♠ 8♦ A♣ 6♦
    N: 10♠ Q♦ 7♣ 9♣
steps:
  - S lead 8♠ 8♦ A♣
  - N beat 8♠ with 10♠
  - refuse: N beat A♣ with 9♣
    rule: common.beat
  - move: N take
    note:
      en: With no trump, the ace cannot be beaten. The ten comes back too, and South leads again.
      ru: Без козыря туза не побить. Десятка тоже возвращается на руки, а Юг ходит снова.
  - expect: {turn: S, hands: {N: 10♠ Q♦ 7♣ 9♣ 8♠ 8♦ A♣}}
  - S lead 6♦
  - move: N beat Q♦
    note:
      en: The last lead is still answered, but North has cards left over.
      ru: На последний ход ещё можно ответить, но карты у Севера всё равно остаются.
  - expect: {over: true, winner: S, loser: N}
