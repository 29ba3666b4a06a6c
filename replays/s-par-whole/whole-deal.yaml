format: 2
game: s-par-whole
title:
  en: Down to the right five
  ru: Пять нужных карт
seats: [W, N, S]
deck: >-
  10♠ 7♠ 8♠ Q♠ A♠ 8♣ 6♥ 9♠ 9♦ 9♥ Q♣ Q♥ J♥ 8♥ 7♥ 9♣ A♦ 10♥
  K♠ K♥ 6♠ J♦ 6♣ 8♦ J♠ J♣ 10♦ 6♦ K♣ A♥ 7♣ K♦ 7♦ 10♣ A♣ Q♦
steps:
  - move: W lead 6♥ 9♣ 9♥ 10♠ 10♣
    note:
      en: Five low cards go at once. But a defender who beats them all sheds five as well.
      ru: Сразу пять мелких карт долой. Но если сосед отобьётся, он тоже сбросит пять.
  - N beat 10♠ with A♠
  - N beat 10♣ with J♣
  - N beat 9♣ with Q♣
  - N beat 9♥ with K♥
  - move: N beat 8♥
    note:
      en: North has spent no trump, and still has a pair of kings and a pair of aces.
      ru: Север не потратил ни одного козыря и сохранил пару королей и пару тузов.
  - move: N lead 6♣
    note:
      en: Two pairs take only one extra card with them, and North has three unpaired cards. Two must go first.
      ru: С двумя парами уйдёт лишь одна карта в придачу, а одиночек у Севера три. Две нужно сбыть заранее.
  - move: S beat 8♣
    note:
      en: South had three eights, so the pair survives.
      ru: Восьмёрок у Юга было три, так что пара цела.
  - move: S lead 6♠ 7♦ 7♥ 8♠ 8♦
    note:
      en: With five trumps in hand, South can afford to put two into the attack.
      ru: Козырей у Юга пять, и два из них не жаль пустить в ход.
  - move: W take
    note:
      en: The jack could beat one of the trumps, but the six is too low for the other.
      ru: Одного козыря побил бы валет, но для другого шестёрка мала.
  - move: N lead 7♠
    note:
      en: North can now go out in one lead. So can South, after beating this card.
      ru: Теперь Север может выйти за один ход. Но и Юг сможет, если отобьётся.
  - move: S beat 9♦
    note:
      en: "The trump is well spent: South gets the lead, and holds exactly two pairs and one extra card."
      ru: "Козыря не жаль: ход переходит к Югу, а на руках у него ровно две пары и карта в придачу."
  - S lead 10♦ 10♥ Q♦ Q♥ A♥
  - move: W take
    note:
      en: Both trumps above the queen are North's.
      ru: Оба козыря старше дамы — у Севера.
  - expect: {turn: N, out: [S]}
  - move: N lead 9♠ K♣ K♦ A♣ A♦
    note:
      en: With South out, West is North's neighbour, and has more than enough cards to allow a lead of five.
      ru: >-
        Юг вышел, так что ходить нужно под Запада, а у того карт с избытком: можно выложить все пять.
  - W take
  - expect: {over: true, out: [S, N], winner: S, loser: W}
