format: 2
game: besicovitch
title:
  en: No last answer
  ru: Без последнего ответа
seats: [N, S]
position:
  trumps: {N: ♦, S: ♠}
  hands: {N: K♥, S: 10♣ 7♥}
  pile: 8♣
  lead: S
steps:
  - S beat 10♣
  - expect: {over: false}
  - S add 7♥
  - expect: {over: true, winner: S, loser: N}
  - refuse: N beat K♥
    rule: besicovitch.win
    note:
      en: In Own Trumps this would draw. Here the game is already over.
      ru: В своих козырях это была бы ничья, а здесь партия уже кончена.
