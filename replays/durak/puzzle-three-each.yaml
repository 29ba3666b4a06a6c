format: 2
game: durak
title:
  en: Three cards each
  ru: По три карты
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 9♠ 8♣ 10♥
    S: 7♣ 10♣ 8♥
steps:
  - N lead 8♣
  - expect: {wins: S, only_win: beat 8♥}
  - move: S beat 8♥
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        The ten of clubs is cheaper, but it would let North throw in the ten of trumps. An eight on an eight
        brings no new rank to the table.
      ru: >-
        Десятка треф дешевле, но к ней Север подкинул бы козырную десятку. А восьмёрка на восьмёрке ничего
        нового на стол не приносит.
  - expect: {wins: S, only_win: lead 7♣}
  - move: S lead 7♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: Now set the same trap for North, who can beat a club only with a ten.
      ru: >-
        Теперь та же ловушка для Севера: побить трефу он может только десяткой.
  - N beat 10♥
  - S add 10♣
  - N take
  - expect: {over: true, winner: S}
