format: 2
game: polsky
title:
  en: The ring is gone
  ru: Круг разобран
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 9♠ Q♠
    S: 6♠ 7♠ 9♥
  pile: A♥ Q♥ K♣
  lead: S
steps:
  - expect: {wins: S, only_win: take}
  - move: S take
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        After a beat you would have to add a spade, and North would beat it and go out with the next card.
        Under the king lie the ace and queen of trumps.
      ru: >-
        Если побить, придётся положить пику, а Север побьёт её и выложит последнюю карту. Между тем
        под королём лежат козырные туз и дама.
  - N lead 9♠
  - expect: {wins: S, only_win: beat 9♥}
  - move: S beat 9♥
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
  - expect: {wins: S, only_win: add K♣}
  - move: S add K♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: North's last card is a spade, and cannot beat a club.
      ru: Последняя карта Севера — пика, трефу ею не побить.
  - N take
  - expect: {wins: S, only_win: lead Q♥}
  - move: S lead Q♥
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: >-
        North must take again. That leaves you the top trump and two spades: one to lead, one to add after
        your beat.
      ru: >-
        Север снова берёт. У вас остаются старший козырь и две пики: с одной вы зайдёте, другую положите,
        когда побьёте.
  - N take
  - S lead 6♠
  - N beat 9♠
  - N add Q♥
  - S beat A♥
  - S add 7♠
  - expect: {over: true, winner: S}
