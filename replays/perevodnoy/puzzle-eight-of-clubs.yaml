format: 2
game: perevodnoy
title:
  en: The eight of clubs
  ru: Восьмёрка треф
seats: [N, S]
position:
  trump: ♥
  hands:
    N: J♠ 8♣ K♥
    S: 6♠ 6♥ 8♥
steps:
  - N lead 8♣
  - expect: {wins: S, only_win: transfer 8♥}
  - move: S transfer 8♥
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Beating with this card also leaves you two sixes, but North would beat them both and draw.
        Transferred, the eights are too much: North has just one trump.
      ru: >-
        Побив этой же картой, вы тоже остались бы с двумя шестёрками, но Север отбил бы обе — ничья. А с двумя
        восьмёрками ему не справиться: козырь у него один.
  - N take
  - move: S lead 6♠ 6♥
    note:
      en: North can still beat both, but now has cards left over.
      ru: Побить обе Север может и теперь, но у него останутся карты.
  - N beat 6♠ with J♠
  - N beat 6♥ with 8♥
  - expect: {over: true, winner: S}
