format: 2
game: besicovitch
title:
  en: A race with 24 cards
  ru: Гонка в 24 карты
options: {pack: 24}
seats: [N, S]
deck: >
  J♠ K♦ K♣ Q♥ 10♣ 9♠ Q♠ A♥ Q♣ A♠ 10♦ 10♠ J♣ 10♥ J♦ 9♥ Q♦ J♥ 9♣ K♠ A♦ 9♦
  K♥ A♣
steps:
  - move: S lead J♦
    note:
      en: Each has four trumps. South leads North's own suit, which only a trump can beat.
      ru: "Козырей у каждого по четыре. Юг ходит в масть Севера: такую карту бьют только козырем."
  - N beat K♦
  - move: N add J♠
    note:
      en: North pays back in the same coin.
      ru: Север отвечает тем же.
  - S beat K♠
  - S add Q♦
  - N beat A♦
  - N add Q♠
  - S beat A♠
  - S add 9♥
  - N beat A♥
  - N add 9♣
  - S beat A♣
  - S add 10♥
  - move: N beat 9♦
    note:
      en: >-
        Now North has only clubs and South only hearts, with trumps to meet them. South is one move ahead.
      ru: Кроме козырей, у Севера остались одни трефы, у Юга — одни черви. Но Юг на ход впереди.
  - N add 10♣
  - S beat 9♠
  - S add J♥
  - N beat 10♦
  - N add J♣
  - S beat 10♠
  - S add Q♥
  - move: N take
    note:
      en: North's trumps have run out first.
      ru: У Севера козыри кончились раньше.
  - S lead K♥
  - expect: {over: true, winner: S, loser: N}
