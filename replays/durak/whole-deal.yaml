format: 2
game: durak
title:
  en: Four aces against four trumps
  ru: Четыре туза против четырёх козырей
seats: [S, N]
deck: >-
  Q♣ J♦ 6♣ J♠ 6♦ 8♥ K♦ A♣ 9♣ 9♦ 7♠ 6♥ J♥ J♣ 8♠ K♥ 7♦ 7♥
  9♥ 10♠ 8♣ 8♦ Q♦ K♠ 10♣ K♣ Q♠ A♠ A♥ 6♠ A♦ Q♥ 10♥ 7♣ 9♠ 10♦
steps:
  - move: N lead 9♦
    note:
      en: North starts, holding the six of trumps, and leads the lowest plain card.
      ru: >-
        Начинает Север: у него козырная шестёрка. Ходит он младшей из некозырных карт.
  - S beat 9♦ with K♦
  - S lead 6♣ 6♦
  - N beat 6♣ with J♣
  - N beat 6♦ with J♦
  - N lead J♠
  - move: S beat J♠ with K♥
    note:
      en: South has no higher spade, and gives up the only trump in the hand to keep the lead.
      ru: Старшей пики у Юга нет, и ради хода он расстаётся с единственным козырем.
  - S lead 7♠ 7♦
  - N beat 7♠ with 10♠
  - N beat 7♦ with 6♥
  - N lead 10♣
  - S beat 10♣ with Q♣
  - move: S lead 8♠ 8♣ 8♦
    note:
      en: >-
        Three of a rank make a heavy lead: this one costs North two kings and a trump.
      ru: >-
        Три карты разом — тяжёлый ход: Северу он обойдётся в двух королей и козырь.
  - N beat 8♠ with K♠
  - N beat 8♣ with K♣
  - N beat 8♦ with 7♥
  - N lead A♣ A♦
  - move: S take
    note:
      en: >-
        One trump cannot beat two aces. But South already holds the other two, so the take completes the set.
      ru: >-
        Одним козырем двух тузов не побить. Но два других туза уже у Юга, и теперь он собирает всех четырёх.
  - N lead 7♣
  - S beat 7♣ with 9♣
  - move: N add 9♠
    note:
      en: South's nine lets North shed another plain card.
      ru: Девятка Юга позволяет Северу сбросить ещё одну некозырную карту.
  - S beat 9♠ with Q♠
  - move: N pass
    note:
      en: The nine and queen of trumps would fit too, but North saves them.
      ru: Подошли бы и козырные девятка с дамой, но их Север бережёт.
  - S lead 6♠
  - N beat 6♠ with 8♥
  - N lead 10♦
  - S beat 10♦ with Q♦
  - try:
      - N add 10♥
      - S beat A♥
      - N pass
      - S lead A♠ A♣ A♦
      - N beat A♠ with 9♥
      - N beat A♣ with J♥
      - N beat Q♥
      - expect: {over: true, loser: null}
    note:
      en: >-
        Throwing in a trump would have drawn the ace, and North's last three trumps would cover the other
        three aces.
      ru: >-
        Стоило подкинуть козырь и выбить туза: на трёх остальных тузов у Севера как раз хватило бы козырей.
  - move: N pass
    note:
      en: This time, saving the trump loses the game.
      ru: А вот здесь бережливость подводит.
  - move: S lead A♠ A♣ A♦ A♥
    note:
      en: North holds exactly four cards, so all four aces may be led.
      ru: У Севера ровно четыре карты, так что пойти можно всеми тузами.
  - move: N take
    note:
      en: A hand of nothing but trumps, and none of them beats the trump ace.
      ru: На руках одни козыри, но козырного туза не бьёт ни один.
  - expect: {over: true, winner: S, loser: N, epaulettes: A}
