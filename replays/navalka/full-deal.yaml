format: 2
game: navalka
title:
  en: The ace kept for last
  ru: Туз напоследок
seats:
- W
- N
- E
deck: 9♦ 8♥ 7♣ J♦ 8♣ K♣ 9♣ 10♠ 6♣ Q♦ J♣ Q♠ K♠ 8♦ 6♥ 7♠ 9♠ K♥ Q♥ A♠ Q♣ 7♦ 7♥ 10♣ A♣ A♥ 6♠ 10♥ 6♦ 10♦ J♠ K♦ J♥ 8♠
  A♦ 9♥
steps:
- W lead 7♠
- N beat 9♠
- move: N add 6♦
  note:
    en: While the pile is small, everyone unloads low cards.
    ru: Пока куча мала, все сбывают мелочь.
- E beat 10♦
- E add 6♠
- W beat 8♠
- W add 7♦
- N beat 8♦
- N add 8♣
- E beat 10♣
- E add 6♣
- W beat 9♣
- W add 9♦
- N beat K♦
- N add 10♠
- E beat Q♠
- E add 7♣
- W beat A♣
- W add J♠
- N beat A♠
- N add J♣
- E beat Q♣
- E add K♣
- move: W beat 10♥
  note:
    en: Out of clubs, West spends the first trump.
    ru: Трефы кончились, и Запад первым тратит козыря.
- W add J♦
- N beat A♦
- N add 7♥
- E beat 9♥
- E add 6♥
- W beat Q♥
- W add Q♦
- N beat 8♥
- move: N add A♥
  note:
    en: North kept the trump ace for last. Nothing beats it.
    ru: 'Козырного туза Север берёг напоследок: его не побить.'
- E take
- move: W lead K♠
  note:
    en: East's take has cleared the table, so any card sees West out.
    ru: Восток очистил стол, и Запад выходит с любой карты.
- expect:
    winner: N
    loser: E
