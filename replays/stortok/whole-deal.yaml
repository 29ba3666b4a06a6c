format: 2
game: stortok
title:
  en: "Thirty-one cards in one pile"
  ru: "Тридцать одна карта в стопке"
seats: [S, N]
deck: >-
  A♦ J♦ 6♦ K♦ 10♥ Q♥ J♥ 10♣ A♣ 8♦ 8♥ 10♦ 7♣ 6♣ 8♣ A♠ A♥ K♣
  J♣ 9♣ Q♦ 6♠ K♠ 6♥ 7♦ Q♣ 9♠ J♠ 9♥ 9♦ Q♠ K♥ 7♥ 10♠ 7♠ 8♠
steps:
  - S lead 10♣
  - move: N beat A♣
    note:
      en: "Between two, every beat closes a round, so whoever beats lays the next card too."
      ru: "Вдвоём каждая побитая карта закрывает круг: кто побил, тот и кладёт следующую."
  - N add 7♣
  - move: S beat 6♦
    note:
      en: "Hearts are high, so this diamond is a low trump."
      ru: "Большой козырь — черви, так что эта бубна — малый."
  - S add 8♣
  - N beat 8♦
  - N add 6♣
  - S beat 10♦
  - S add J♣
  - N beat K♣
  - move: N add Q♦
    note:
      en: "North has only trumps left, and lays the weakest."
      ru: "У Севера одни козыри, и он кладёт самый слабый."
  - move: S beat A♦
    note:
      en: "South answers with the ace of low trumps, to save the high jack."
      ru: "Юг отвечает тузом малых козырей, чтобы сберечь большого валета."
  - S add 9♣
  - N beat K♦
  - N add 6♠
  - S beat K♠
  - S add 9♠
  - N beat 7♦
  - N add Q♣
  - S beat J♦
  - S add J♠
  - N beat 9♦
  - N add 7♥
  - S beat J♥
  - S add 7♠
  - N beat 10♠
  - move: N add 8♥
    note:
      en: "The stock is gone, and North holds nothing but high trumps."
      ru: "Колода кончилась, а у Севера одни большие козыри."
  - S beat K♥
  - S add 8♠
  - N beat 9♥
  - N add 10♥
  - move: S take
    note:
      en: "South's six is too small. Nothing has been discarded, so South takes thirty-one cards."
      ru: "Шестёрка Юга мала. Отбоя не было, и он берёт тридцать одну карту."
  - move: N lead A♥
    note:
      en: "The ace cannot be beaten, so North will lead the last card too."
      ru: "Туза не побить, а значит, Север пойдёт и последней картой."
  - S take
  - move: N lead Q♥
    note:
      en: "North is out at once: South may not answer with the king."
      ru: "Север сразу выходит: ответить королём Юг уже не успеет."
  - expect: {over: true, winner: N, loser: S}
