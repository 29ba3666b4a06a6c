include: [manners]
names:
  game-kryt-navalivat:
    - {stated: kryt-navalivat-name, at: pagat-kryt-navalivat whole}
    - {coined: kryt-navalivat-english, at: pagat-kryt-navalivat whole}
rules:
  kryt-navalivat.deal:
    - {stated: kryt-navalivat-deal, at: pagat-kryt-navalivat whole}
    - {reading: kryt-navalivat-players, at: pagat-kryt-navalivat whole}
  pile.lead, pile.answer, pile.add:
    - {stated: kryt-navalivat-play, at: pagat-kryt-navalivat whole}
  common.beat:
    - {stated: kryt-navalivat-beat, at: pagat-kryt-navalivat whole}
  kryt-navalivat.take:
    - {stated: kryt-navalivat-take, at: pagat-kryt-navalivat whole}
  pile.must-beat:
    - {reading: pile-free-take, at: pagat-kryt-navalivat whole}
  pile.after-take:
    - {stated: kryt-navalivat-after-take, at: pagat-kryt-navalivat whole}
  kryt-navalivat.draw:
    - {stated: kryt-navalivat-draw, at: pagat-kryt-navalivat whole}
  kryt-navalivat.swap:
    - {stated: kryt-navalivat-swap, at: pagat-kryt-navalivat whole, when: {trump_card: swap}}
    - {reading: kryt-navalivat-swap, at: pagat-kryt-navalivat whole, when: {trump_card: swap}}
    - {reading: kryt-navalivat-no-swap, at: pagat-kryt-navalivat whole, when: {trump_card: turned}}
  pile.last-card, common.out, common.last-answer, common.over:
    - {stated: kryt-navalivat-ending, at: pagat-kryt-navalivat whole}
  pile.last-card:
    - {reading: kryt-navalivat-last-card, at: pagat-kryt-navalivat whole}
  common.over:
    - {reading: pile-winner, at: pagat-kryt-navalivat whole}
  kryt-navalivat.next-deal:
    - {stated: kryt-navalivat-next-deal, at: pagat-kryt-navalivat whole}
