format: 2
game: podkidnoy
title:
  en: West passes, then comes back in
  ru: Запад пасует и возвращается
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: 7♣ 7♠ A♠
    N: 9♣ J♥ Q♠ K♣
    E: 9♥ K♥
steps:
  - W lead 7♣
  - N beat 9♣
  - refuse: E add 9♥
    rule: common.turn
    note:
      en: West led, and is asked first.
      ru: Ходил Запад, ему и первое слово.
  - W pass
  - E add 9♥
  - N beat J♥
  - move: W add 7♠
    note:
      en: The asking has started again from the attacker.
      ru: Очередь снова началась с того, кто ходил.
