format: 2
game: svoi-kozyri
title:
  en: Whose trump is it?
  ru: Чей это козырь?
seats:
- S
- N
position:
  trumps:
    S: ♠
    N: ♥
  opening: true
  hands:
    S: 6♥ A♣ 9♥ 8♦
    N: 6♠ 6♦ K♠ 10♣
steps:
- expect:
    hands:
      S: 6♠ A♣ 9♥ 8♦
      N: 6♥ 6♦ K♠ 10♣
- S lead A♣
- refuse: N beat K♠
  rule: svoi-kozyri.beat
  note:
    en: Spades are trumps for South alone.
    ru: Пики — козыри только для Юга.
- N beat 6♥
- move: N add K♠
  note:
    en: Spades are South's own trumps, so only the ace of spades would beat this king.
    ru: Пики — козыри самого Юга, так что этого короля он побил бы только пиковым тузом.
- refuse: S beat 6♠
  rule: svoi-kozyri.beat
- expect:
    legal:
    - take
