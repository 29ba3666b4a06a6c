format: 2
game: redudu
title:
  en: A race through three stocks
  ru: Наперегонки через три колоды
seats: [S, N]
deck: >-
  10♣ 9♥ 2♦ BJ 5♦ 4♦ 3♦ 9♠ J♥ A♣ 3♣ 3♥ 2♣ BJ K♦ 10♥ 7♠ 8♥ RJ Q♠ 6♣ J♣ 5♠ A♥ 5♥ K♥ 5♣ 6♦ 9♦
  4♣ 8♣ 7♣ J♠ 3♠ Q♣ K♣ 2♥ 4♥ Q♦ 4♠ A♠ 8♠ 2♠ 6♥ 6♠ 7♥ 10♠ J♦ 10♦ K♠ 7♦ Q♥ 9♣ 8♦ A♦
steps:
  - expect: {trump: ♠, trumps: {S: ♦, N: ♥}, stocks: {S: 13, N: 13}, stock: 15}
    note:
      en: Nobody can go out until their own stock and the common one are gone.
      ru: Выйти нельзя, пока не кончатся и своя колода, и общая.
  - S lead 2♣ 2♦
  - N beat 2♦ with 4♦
  - move: N beat 2♣ with 3♥
    note:
      en: North's own trump saves the ace, but now threes may be thrown in.
      ru: Свой козырь бережёт туза, зато на столе появляется тройка.
  - S add 3♣ 3♦
  - N beat 3♣ with A♣
  - N beat 3♦ with 9♥
  - N lead 4♣
  - S beat 6♣
  - S lead J♣ J♥
  - move: N transfer J♠
    note:
      en: With two players, a transfer sends the attack straight back.
      ru: При игре вдвоём перевод возвращает ход тому, кто его сделал.
  - move: S beat J♣ J♥ J♠ with RJ
    note:
      en: One card in place of three.
      ru: Одна карта вместо трёх.
  - move: N pass
    note:
      en: North could throw in a black joker, but would be giving it away.
      ru: Север мог бы подкинуть чёрную редуду, но это значило бы её подарить.
  - S lead 5♠ 5♦ 5♥
  - move: N beat 5♠ 5♦ with BJ
    note:
      en: North has a second one in reserve.
      ru: В запасе у Севера есть вторая.
  - N beat 3♠
  - N lead 7♣
  - S beat 10♣
  - S lead 5♣
  - N beat 8♣
  - S add 8♥
  - N beat 9♠
  - S add 9♦
  - N beat 2♥
  - expect: {stocks: {S: 0, N: 1}, stock: 13}
    note:
      en: South's own stock has run out first, and South has begun on the common one.
      ru: Своя колода раньше кончилась у Юга, и он уже принялся за общую.
  - N lead Q♣ Q♦
  - S transfer Q♠
  - N beat Q♣ with K♣
  - N beat Q♦ with 4♥
  - N beat Q♠ with A♠
  - S add K♦ K♥
  - move: N beat K♦ K♥ with BJ
    note:
      en: The last joker of the deal.
      ru: Последняя редуда в этой партии.
  - S add A♥
  - move: N beat 4♠
    note:
      en: Hearts are North's own trumps, but a low common trump beats even their ace.
      ru: Туза своей козырной масти Север бьёт мелким общим козырем.
  - N lead 10♠ 10♦ 10♥
  - S beat 10♥ with Q♥
  - S beat 10♦ with 2♠
  - S beat 10♠ with K♠
  - expect: {stock: 0, hands: {S: 6♦ 7♦ 8♠ 9♣}}
    note:
      en: The attacker draws first, so North gets the last three cards, and South stays on four.
      ru: >-
        Первым добирает тот, кто ходил: три последние карты достаются Северу, а у Юга остаётся четыре.
  - S lead 9♣
  - N beat 6♥
  - S add 6♦
  - move: N transfer 6♠
    note:
      en: >-
        A throw-in is transferred, and it backfires: South's last two cards fit exactly.
      ru: >-
        Север переводит подкинутую карту — и напрасно: две последние карты Юга подходят в точности.
  - S beat 6♦ with 7♦
  - S beat 6♠ with 8♠
  - expect: {over: true, winner: S, loser: N}
    note:
      en: North is the redudak, and deals next.
      ru: Север — редудак, ему и сдавать.
