format: 2
game: navalka
title:
  en: Four trumps
  ru: Четыре козыря
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 9♠ 6♥ K♥
    S: A♣ 7♥ 9♥
  lead: S
steps:
  - expect: {wins: S, only_win: lead 7♥}
  - move: S lead 7♥
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Only the king beats it, and whatever North then adds, your nine beats that and the ace goes on top. If
        North takes, North gains a trump that your nine can still beat.
      ru: >-
        Побить её можно только королём, а тогда, что бы Север ни навалил, вы бьёте девяткой и кладёте туза.
        Если же он возьмёт, ему достанется козырь, который ваша девятка всё равно бьёт.
  - N take
  - expect: {wins: S, only_win: lead A♣}
  - move: S lead A♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: >-
        Keep the nine. The only card that North can add to stop it is the king, and then the king is yours.
      ru: >-
        Девятку берегите. Остановить её Север может, только навалив короля, а тогда король достанется вам.
  - N beat 6♥
  - N add K♥
  - S take
  - N lead 9♠
  - expect: {wins: S, only_win: beat 6♥}
  - move: S beat 6♥
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: The smallest trump will do. The other two are both higher than North's seven.
      ru: Хватит младшего козыря. Два других старше семёрки Севера.
  - S add 9♥
  - N take
  - S lead K♥
  - N take
  - S lead A♣
  - expect: {over: true, winner: S}
