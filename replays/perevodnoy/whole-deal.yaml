format: 2
game: perevodnoy
title:
  en: A bad seat
  ru: Неудачное место
seats: [W, N, S]
deck: >-
  9♦ 7♦ A♦ K♠ A♥ 7♥ 10♦ 9♠ K♦ 10♠ 8♠ 6♣ 8♣ Q♥ Q♠ K♣ 8♦ 6♠
  9♣ J♦ 7♣ K♥ J♥ Q♣ 10♣ A♠ 9♥ J♠ Q♦ 6♦ A♣ J♣ 8♥ 7♠ 10♥ 6♥
steps:
  - move: S lead 6♠
    note:
      en: South starts, holding the six of trumps.
      ru: >-
        Начинает Юг: у него козырная шестёрка.
  - W beat 6♠ with 10♠
  - S pass
  - W lead 9♦
  - move: N transfer 9♠
    note:
      en: North has neither a higher diamond nor a trump. Without transfers this would be a take.
      ru: У Севера нет ни старшей бубны, ни козыря. Без перевода пришлось бы брать.
  - S beat 9♦ with J♦
  - S beat 9♠ with Q♠
  - move: N add Q♥
    note:
      en: >-
        Having transferred, North is the attacker and is asked first. The queen draws South's only trump.
      ru: Север перевёл, поэтому и подкидывает первым. Дама выбивает у Юга единственный козырь.
  - S beat Q♥ with 6♣
  - S lead 7♥
  - W beat 7♥ with K♥
  - S pass
  - N add 7♦
  - W beat 7♦ with 10♦
  - S pass
  - W lead 6♦
  - N beat 6♦ with 8♦
  - move: W pass
    note:
      en: West's eight is a trump. West is hoarding those for the end.
      ru: Восьмёрка у Запада козырная, а козыри он копит к концу партии.
  - N lead 8♠ 8♥
  - S beat 8♠ with J♠
  - S beat 8♥ with 9♥
  - N add J♥
  - S beat J♥ with 10♣
  - W pass
  - S lead K♦
  - move: W transfer K♠
    note:
      en: >-
        West could trump, but the transfer sheds the only plain card in the hand and keeps all five trumps.
      ru: >-
        Запад мог бы побить козырем, но перевод избавляет его от единственной некозырной карты и сохраняет все
        пять козырей.
  - N take
  - W pass
  - S lead A♠ A♦
  - move: W transfer A♣
    note:
      en: >-
        With the trump ace among them, these cards cannot be beaten off. North pays again for South's lead.
      ru: Теперь среди тузов есть козырной, и отбиться невозможно. За ход Юга снова расплачивается Север.
  - N take
  - S lead 9♣
  - W beat 9♣ with J♣
  - W lead 7♣
  - move: N transfer 7♠
    note:
      en: West has exactly two cards, so the transfer is allowed. But both are trumps.
      ru: У Запада ровно две карты, так что перевести можно. Но обе они — козыри.
  - W beat 7♠ with 8♣
  - W beat 7♣ with K♣
  - expect: {over: true, out: [S, W], loser: N}
