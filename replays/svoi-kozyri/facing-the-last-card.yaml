format: 2
game: svoi-kozyri
title:
  en: The last card must be beaten
  ru: Последнюю карту надо бить
options: {after_last_beat: face}
seats: [W, N, E]
position:
  trumps: {W: ♠, N: ♥, E: ♦}
  hands:
    W: 7♣ 6♦
    N: 10♣
    E: Q♣ 8♠
steps:
  - W lead 7♣
  - move: N beat 10♣
    note:
      en: At this table the ten is the card that East has to beat.
      ru: За этим столом Востоку придётся бить саму десятку.
  - expect: {out: [N], turn: E}
  - E beat Q♣
  - E add 8♠
  - W take
  - expect: {over: true, winner: N, loser: W}
