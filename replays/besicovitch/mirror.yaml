format: 2
game: besicovitch
title:
  en: The mirror
  ru: Зеркало
options: {pack: 32}
seats: [N, S]
deck: >
  7♠ A♠ 8♠ Q♠ 10♠ 9♠ J♠ K♣ K♠ 8♣ 7♣ 7♦ 9♣ 8♦ 10♣ 9♦ J♣ 10♦ Q♣ J♦ A♣ Q♦
  K♦ A♦ 7♥ 8♥ 9♥ 10♥ J♥ Q♥ K♥ A♥
steps:
  - expect: {turn: S, trumps: {S: ♠, N: ♦}, hands: {S: 9♠ Q♠ A♠ 8♣ K♣ 7♦ 8♦ 10♦ J♦ K♦ 7♥ 9♥ 10♥ J♥ Q♥ A♥, N: 9♦ Q♦ A♦ 8♥ K♥ 7♠ 8♠ 10♠ J♠ K♠ 7♣ 9♣ 10♣ J♣ Q♣ A♣}}
    note:
      en: >-
        South was dealt three spades and two clubs, so North has the same three diamonds and two hearts.
      ru: Югу пришли три пики и две трефы — значит, у Севера такие же три бубны и две черви.
  - refuse: N lead 7♣
    rule: common.turn
    note:
      en: The dealer leads.
      ru: Первым ходит сдающий.
  - S lead 7♥
  - expect: {legal: [beat 8♥, beat K♥, beat 9♦, beat Q♦, beat A♦, take]}
