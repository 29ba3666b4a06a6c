format: 2
game: nakladka
title:
  en: Miss one, take all
  ru: Не покрыл одну — бери все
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
      en: Only a trump beats the ace, and North has none. North picks up the ten too, and South leads again.
      ru: Туза бьёт только козырь, а козырей у Севера нет. Свою десятку он тоже забирает, а Юг ходит снова.
  - expect: {turn: S, hands: {N: 10♠ Q♦ 7♣ 9♣ 8♠ 8♦ A♣}}
  - S lead 6♦
  - move: N beat Q♦
    note:
      en: North beats South's last card, but still holds cards, and loses.
      ru: Последнюю карту Юга Север побил, но сам остался с картами и проиграл.
  - expect: {over: true, winner: S, loser: N, epaulettes: null}
