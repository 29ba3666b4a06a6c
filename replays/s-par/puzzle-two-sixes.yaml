format: 2
game: s-par
title:
  en: Two sixes, two kings
  ru: Две шестёрки, два короля
seats: [N, S]
position:
  trump: ♥
  hands:
    N: K♠ 10♣ K♥
    S: 6♠ 6♣ K♣ 10♥
  lead: S
steps:
  - expect: {wins: S, only_win: lead K♣}
  - move: S lead K♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный выигрывающий ход.
    note:
      en: >-
        Keep the pair for now. If North takes the king, your other three cards go in one lead. To beat it,
        North must spend the trump and break up the kings.
      ru: >-
        Пару пока придержите. Если Север возьмёт короля, три остальные карты уйдут одним ходом. А чтобы
        побить, ему придётся отдать козыря и разбить своих королей.
  - N beat K♥
  - N lead 10♣
  - S beat 10♥
  - expect: {wins: S, only_win: lead 6♣}
  - move: S lead 6♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: North holds one card, so you may lead only one. It must not be a spade.
      ru: У Севера одна карта, так что и ходить можно только одной. Лишь бы не пикой.
  - N take
  - S lead 6♠
  - N beat K♠
  - expect: {over: true, winner: S}
