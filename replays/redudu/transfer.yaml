format: 2
game: redudu
title:
  en: Transferring a throw-in
  ru: Перевод подкинутой карты
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  hands:
    W: 6♣ 9♦ K♥ Q♣
    N: 9♣ 9♠ 4♦
    E: 9♥ 10♦ 3♣ 4♣
steps:
  - W lead 6♣
  - N beat 9♣
  - W add 9♦
  - expect: {legal: [beat 9♦ with 9♠, transfer 9♠, take]}
  - move: N transfer 9♠
    note:
      en: In Transfer Durak it would be too late. Here each throw-in is a new chance.
      ru: В переводном дураке было бы уже поздно. Здесь же каждое подкидывание — новый случай перевести.
  - note:
      en: East could send the nines on to West, who started it all.
      ru: Восток мог бы отправить девятки дальше — Западу, который всё и затеял.
    try:
      - E transfer 9♥
      - expect: {turn: W, table: 6♣ 9♣ 9♦ 9♠ 9♥}
  - move: E beat 9♦ with 10♦
    note:
      en: >-
        A hasty move: East has no answer to the common trump.
      ru: >-
        Восток поторопился: на общий козырь ответа у него нет.
  - refuse: E transfer 9♥
    rule: redudu.transfer
  - E take
  - expect: {turn: W, hands: {E: 9♥ 10♦ 3♣ 4♣ 6♣ 9♣ 9♦ 9♠}}
    note:
      en: East also takes the six and the nine that North beat it with.
      ru: Восток берёт и шестёрку, и девятку, которой её побил Север.
