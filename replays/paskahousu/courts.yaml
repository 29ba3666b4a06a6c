format: 2
game: paskahousu
title:
  en: Waiting for a seven
  ru: В ожидании семёрки
seats: [S, N]
position:
  hands: {S: 5♠ 6♦ 7♣ J♥ K♠, N: 6♣ 9♦ J♠ K♦ A♥}
  pile: 6♥
steps:
  - expect: {legal: [play 6♦, play 7♣, take]}
  - refuse: S play 5♠
    rule: paskahousu.play
  - refuse: S play 6♦ 7♣
    rule: paskahousu.play
  - refuse: S play J♥
    rule: paskahousu.courts
    note:
      en: High enough, but too soon.
      ru: Карта старше, но ей ещё рано.
  - refuse: S play K♠
    rule: paskahousu.courts
  - S play 7♣
  - expect: {legal: [play 9♦, play J♠, play K♦, take]}
  - move: N play J♠
    note:
      en: The seven has opened the way.
      ru: Семёрка открыла дорогу.
  - expect: {turn: S, legal: [play J♥, play K♠, take]}
