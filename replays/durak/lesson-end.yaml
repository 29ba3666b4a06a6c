format: 1
game: durak
title: {en: Win the game, ru: Выиграйте партию}
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 8♣ A♣
    S: 10♣ 7♥
steps:
  - N lead 8♣
  - try:
      - move: S beat 7♥
        note:
          en: Your trump is gone. See what happens next.
          ru: Козыря у вас больше нет. Посмотрите, что будет дальше.
      - S lead 10♣
      - move: N beat A♣
        note:
          en: You both ran out of cards together. That is a draw, and you could have won.
          ru: Карты кончились у обоих разом. Это ничья, а можно было выиграть.
      - expect: {over: true, winner: null, loser: null}
  - move: S beat 10♣
    ask:
      en: Both your cards beat the eight, but only one wins the game. Which?
      ru: Восьмёрку бьют обе ваши карты, но к победе ведёт только одна. Какая?
    note:
      en: You have kept your trump for last.
      ru: Козырь вы приберегли напоследок.
  - move: S lead 7♥
    ask:
      en: Play your last card.
      ru: Ходите последней картой.
  - move: N take
    note:
      en: An ace cannot beat a trump. You have no cards left, and North is the durak!
      ru: Туз козыря не бьёт. У вас карт не осталось, а Север — дурак!
  - expect: {over: true, winner: S, loser: N}
