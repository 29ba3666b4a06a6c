format: 1
game: mudak
title:
  en: Match first, then go higher
  ru: Сначала равную, потом старшую
seats: [S, N]
position:
  up: {S: 6♠ 6♣ Q♦, N: 6♥ 9♣ K♠}
  down: {S: 3♦, N: 4♣}
steps:
  - refuse: S play 6♠ 6♣
    rule: mudak.open
    note:
      en: A pair cannot start a pile.
      ru: С пары стопку не начинают.
  - S play 6♠
  - refuse: N play 9♣
    rule: mudak.follow
    note:
      en: A higher card is allowed only to a player who cannot match.
      ru: Старшую кладёт только тот, у кого нет равной.
  - N play 6♥
  - S play 6♣
  - expect: {legal: [play 9♣, play K♠]}
  - refuse: N flip 1
    rule: mudak.follow
    note:
      en: No gambling while a higher card lies face up.
      ru: Пока есть открытая старшая карта, рисковать нельзя.
  - move: N play 9♣
    note:
      en: The king is worth keeping for a harder moment.
      ru: Короля лучше приберечь на чёрный день.
