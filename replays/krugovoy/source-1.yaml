format: 2
game: krugovoy
title:
  en: South takes the bottom card
  ru: Юг берёт нижнюю карту
origin: reconstructed
supplied:
  cards: 7♥ 9♠ 10♥ J♠ 7♣ 8♥ 6♠
  suits: Q♦
  trump: true
source:
  en: The first example in the old Russian description. The moves are the source's; the hands and the trump suit are ours.
  ru: Первый пример из старого описания игры. Ходы — из источника, карты на руках и козырную масть подобрали мы.
seats: [W, N, E, S]
position:
  trump: ♦
  hands:
    W: 6♣ A♣ 7♥
    N: 8♣ Q♦ 9♠
    E: K♣ 10♥ J♠
    S: 7♣ 8♥ 6♠
steps:
  - W lead 6♣
  - move: N beat 8♣
    note:
      en: East now has to beat the eight, not the six.
      ru: Теперь Востоку бить уже не шестёрку, а восьмёрку.
  - E beat K♣
  - refuse: S beat 7♣
    rule: common.beat
    note:
      en: The seven would do for the six, but the king is on top.
      ru: На шестёрку семёрки хватило бы, но сверху лежит король.
  - expect: {turn: S, legal: [take]}
  - move: S take
    note:
      en: South takes only the six from the bottom. The king stays on top, and now West has to beat it.
      ru: Юг берёт только нижнюю шестёрку. Король остаётся сверху, и бить его теперь Западу.
  - move: W beat A♣
    note:
      en: All four have had a turn, but the pile has only three cards, so the round goes on.
      ru: Сыграли все четверо, но карт на столе только три, и круг продолжается.
  - move: N beat Q♦
    note:
      en: Only a trump beats an ace. Four cards for four players close the round.
      ru: Туза бьёт только козырь. Четыре карты на четверых — круг закрыт.
  - expect: {turn: N, discard: 8♣ K♣ A♣ Q♦, hands: {S: 7♣ 8♥ 6♠ 6♣}}
