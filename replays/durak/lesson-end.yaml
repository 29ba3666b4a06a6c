format: 2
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
          en: You have spent your trump, and are left with a club that North can beat. See what happens next.
          ru: Козырь потрачен, а оставшуюся трефу Север побьёт. Посмотрите, что будет дальше.
      - S lead 10♣
      - move: N beat A♣
        note:
          en: You both ran out of cards together. That is a draw, and you could have won.
          ru: Карты кончились у обоих разом. Это ничья, а можно было выиграть.
      - expect: {over: true, winner: null, loser: null}
  - try:
      - move: S take
        note:
          en: You can beat the eight. By taking it you only add to the cards that you must get rid of.
          ru: Восьмёрку есть чем побить. А взяв её, вы только прибавили себе карт.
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
      en: The ace of clubs cannot beat a trump. You have no cards left, and North is the fool!
      ru: Тузом треф козырь не побить. У вас карт не осталось, а Север — дурак!
  - expect: {over: true, winner: S, loser: N}
