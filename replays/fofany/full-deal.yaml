format: 2
game: fofany
title:
  en: A jack kept for the end
  ru: Валет напоследок
seats: [W, N, E]
deck: >-
  6♦ 9♦ 6♥ 9♠ 9♣ 8♦ Q♦ J♦ 7♦ 8♥ J♣ K♦ 10♥ K♣ Q♥ 6♣ 9♥ A♣ K♠ J♠ 8♣ A♥ 6♠ 10♦ 7♠ 10♣ 7♥ 7♣
  Q♠ Q♣ A♠ 10♠ J♥ 8♠ A♦ K♥
steps:
  - W lead 6♣ 6♦
  - E add 6♥
  - N beat 6♣ with 9♣
  - N beat 6♦ with 9♦
  - N beat 6♥ with 9♥
  - N lead J♣ J♦
  - move: W pass
    note:
      en: West has just drawn the trump jack, and need not part with it.
      ru: Запад только что вытянул козырного валета и расставаться с ним не обязан.
  - E beat J♦ with K♦
  - E beat J♣ with A♣
  - E lead 7♣ 7♦
  - move: N add 7♠ 7♥
    note:
      en: >-
        North must throw in the seven of hearts, and chooses to add the trump seven: West will need a trump to
        beat it.
      ru: >-
        Червовую семёрку Север подкинуть обязан, а козырную кладёт по своей воле: Западу придётся отдать за
        неё козыря.
  - W beat 7♣ with 8♣
  - W beat 7♥ with 8♥
  - W beat 7♦ with Q♦
  - W beat 7♠ with 9♠
  - expect: {stock: 0}
    note:
      en: The stock is gone, and nobody draws any more.
      ru: >-
        Колода разобрана: добора больше не будет.
  - W lead 10♥
  - note:
      en: By keeping the trump ten, North could beat everything and be left with one card.
      ru: Придержав козырную десятку, Север отбился бы и остался с одной картой.
    try:
      - N add 10♣ 10♦
      - N pass
      - N beat 10♥ with J♥
      - N beat 10♣ with K♣
      - N beat 10♦ with 6♠
      - expect: {turn: N, hands: {N: 10♠}}
  - move: N add 10♠ 10♣ 10♦
    note:
      en: >-
        A costly mistake: four cards to beat, and three to do it with.
      ru: >-
        Грубая ошибка: бить надо четыре карты, а на руках три.
  - N take
  - E lead Q♠ Q♣ Q♥
  - W beat Q♥ with K♥
  - W beat Q♣ with 8♠
  - W beat Q♠ with K♠
  - W lead A♦
  - move: E add A♠ A♥
    note:
      en: Nothing beats the trump ace, so North must take and lose the lead again.
      ru: >-
        Козырного туза не побить: Север снова возьмёт и снова останется без хода.
  - N take
  - E lead 8♦
  - move: W beat J♠
    note:
      en: The jack that West kept in the second bout.
      ru: Тот самый валет, которого Запад придержал во втором коне.
  - expect: {over: true, out: [E, W], winner: E, loser: N}
