format: 2
game: krugovoy
title:
  en: Four cards each
  ru: По четыре карты
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 8♠ 10♠ K♣ 8♥
    S: 7♠ K♠ 8♣ 10♥
  lead: S
steps:
  - expect: {wins: S, only_win: lead 8♣}
  - move: S lead 8♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный выигрывающий ход.
    note:
      en: >-
        You hand over the lead, but keep an answer to everything that North has left. Only the seven of spades
        is a burden, and it can go last.
      ru: >-
        Вы отдаёте ход, зато на любую оставшуюся карту Севера у вас есть ответ. Обуза только семёрка пик, и
        она уйдёт последней.
  - N beat K♣
  - N lead 8♠
  - expect: {wins: S, only_win: beat K♠}
  - move: S beat K♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: >-
        Keep the trump: it is the one card that North cannot beat.
      ru: >-
        Козырь ещё нужен: только его Северу и не побить.
  - expect: {wins: S, only_win: lead 10♥}
  - move: S lead 10♥
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
  - N take
  - S lead 7♠
  - expect: {over: true, winner: S}
