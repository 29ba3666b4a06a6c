format: 2
game: nakladka
title:
  en: The last two trumps
  ru: Два последних козыря
seats: [W, N, E]
deck: >-
  J♣ Q♥ 8♥ A♥ A♣ J♠ 6♥ 9♥ 6♦ Q♠ 7♦ 10♥
  9♦ 8♠ 6♣ 10♦ 8♣ A♦ 9♠ 10♠ 7♥ K♣ A♠ J♥
  9♣ K♥ Q♦ 7♠ J♦ K♦ K♠ 7♣ 10♣ 8♦ Q♣ 6♠
steps:
  - expect: {trump: ♠, turn: W}
  - move: W lead 6♥
    note:
      en: While hands are full, almost anything can be beaten, so everyone leads low.
      ru: Пока карт много, побить можно почти всё, поэтому ходят с мелочи.
  - N beat 9♥
  - E beat 10♥
  - E lead 6♣
  - W beat 9♣
  - N beat Q♣
  - N lead 7♣
  - E beat 10♣
  - W beat J♣
  - W lead 8♦
  - N beat J♦
  - E beat Q♦
  - E lead 6♦
  - W beat 9♦
  - move: N beat 8♠
    note:
      en: North's last diamond is too low. The duty to beat starts to draw out the trumps.
      ru: Последняя бубна Севера слишком мала. Обязанность бить начинает вытягивать козыри.
  - N lead 7♦
  - E beat K♦
  - W beat 7♠
  - W lead 10♦
  - N beat 10♠
  - E beat J♠
  - E lead 7♥
  - W beat A♥
  - move: N beat A♠
    note:
      en: North must beat, and the ace is the only trump left in that hand.
      ru: Бить Север обязан, а из козырей у него остался только туз.
  - N lead 8♣
  - E beat 6♠
  - move: W beat 9♠
    note:
      en: Seven trumps are gone, and West holds the other two.
      ru: Семь козырей вышли, и оба оставшихся — у Запада.
  - W lead K♣
  - N beat A♣
  - move: E take
    note:
      en: The first take of the game, and it costs East the lead as well.
      ru: Первый раз за партию приходится брать, и Восток вдобавок теряет ход.
  - expect: {turn: W, hands: {E: 8♥ J♥ A♦ K♣ A♣}}
  - move: W lead Q♠
    note:
      en: "West can spare the queen: the king of trumps beats anything that comes back."
      ru: "Даму Западу не жаль: козырной король побьёт всё, что придёт по кругу."
  - N take
  - E lead 8♥
  - move: W beat K♠
    note:
      en: Two players are left, so two cards close the round. North leads, and may now lead pairs.
      ru: Игроков осталось двое, и две карты закрывают круг. Ходить Северу, причём уже с пар.
  - expect: {out: [W], turn: N, table: ""}
  - move: N lead Q♠ Q♥ K♥
    note:
      en: The queen that North had to take makes a pair, and it is the only trump left.
      ru: Взятая поневоле дама составила пару, и к тому же это последний козырь.
  - E take
  - expect: {over: true, out: [W, N], winner: W, loser: E}
