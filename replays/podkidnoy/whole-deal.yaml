format: 2
game: podkidnoy
title:
  en: Six beaten, and a hand of aces
  ru: Отбился от шести — и пришли тузы
seats: [W, N, S]
deck: >-
  K♦ K♠ 8♥ 10♠ 9♥ A♣ Q♦ 7♦ 6♣ 9♠ J♦ 7♠ 8♠ 7♣ 8♦ K♥ Q♣ 6♦
  6♠ Q♥ 10♣ 8♣ J♠ 6♥ Q♠ K♣ A♠ A♦ 10♦ A♥ 9♦ 10♥ J♣ 7♥ J♥ 9♣
steps:
  - move: S lead 6♣ 6♦
    note:
      en: The six of trumps is the turned card, so South's seven is the lowest in play.
      ru: Козырная шестёрка лежит под колодой, так что младший козырь — семёрка Юга.
  - W beat 6♣ with 8♠
  - W beat 6♦ with Q♦
  - move: S add 8♦ 8♥
    note:
      en: West trumped with an eight, and South has two of them to spare.
      ru: Запад побил козырной восьмёркой, а у Юга как раз две лишние.
  - W beat 8♦ with K♦
  - W beat 8♥ with K♥
  - move: N add Q♣
    note:
      en: South has nothing more to throw in, so it is North's turn.
      ru: Югу больше подкинуть нечего, и за дело берётся Север.
  - W beat Q♣ with 9♠
  - N add 9♥
  - move: W beat 9♥ with 10♠
    note:
      en: >-
        The sixth card is beaten with West's last. It has cost three trumps, but a whole new hand is coming,
        with three aces in it.
      ru: >-
        Шестую карту Запад бьёт последней своей. Ушли три козыря, зато он наберёт новую руку — и в ней будут
        три туза.
  - W lead 9♦
  - N beat 9♦ with J♦
  - move: S pass
    note:
      en: South's jack fits, but it is a trump.
      ru: Валет у Юга есть, но козырной.
  - N lead 6♥
  - S beat 6♥ with Q♥
  - N pass
  - S lead 8♣
  - W beat 8♣ with K♣
  - N pass
  - W lead 10♦ 10♥
  - N beat 10♦ with Q♠
  - move: N beat 10♥ with K♠
    note:
      en: North's last trump goes on a ten, and the bout is not over.
      ru: Последний козырь Севера уходит на десятку, а кон ещё не окончен.
  - S add 10♣
  - N beat 10♣ with J♣
  - S add J♥
  - move: N take
    note:
      en: >-
        North has only sevens left. South's throw-ins have broken the defence, and the three beaten cards go
        into North's hand too.
      ru: >-
        У Севера остались одни семёрки. Три карты побиты зря: теперь он берёт и их.
  - S pass
  - S lead 9♣
  - W beat 9♣ with 6♠
  - move: W lead A♠ A♦ A♥
    note:
      en: The trump ace cannot be beaten, so West is safe.
      ru: Козырного туза не побить, так что Запад выходит.
  - N take
  - move: S add A♣
    note:
      en: After a take, South sheds the ace for free. The two cards left are trumps.
      ru: Вдогонку карта уходит даром. У Юга остаются два козыря.
  - S lead 7♠
  - N beat 7♠ with Q♠
  - N lead 7♣
  - move: S beat 7♣ with J♠
    note:
      en: Only a higher trump would have stopped South's jack. North had two to lead, and chose a seven.
      ru: Козырного валета остановил бы только козырь постарше. У Севера их было два, а он пошёл семёркой.
  - expect: {over: true, out: [W, S], loser: N, epaulettes: null}
