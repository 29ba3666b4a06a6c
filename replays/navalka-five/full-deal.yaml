format: 2
game: navalka-five
title:
  en: One trump short
  ru: Не хватило козыря
seats:
- S
- N
deck: 6♠ 10♥ 9♦ J♣ J♦ 10♣ A♣ K♦ 7♥ 7♣ 8♦ 9♣ A♥ 6♣ K♠ J♥ 8♠ 6♥ J♠ Q♥ 7♠ A♠ 7♦ 10♦ 8♥ 9♥ 8♣ A♦ Q♣ K♣ 9♠ K♥ 10♠ 6♦
  Q♦ Q♠
trump: ♥
steps:
- S lead 6♠
- move: N beat 7♥
  note:
    en: A trump is a high price for a six, but North has no spade.
    ru: Козырь за шестёрку — дорого, но пик у Севера нет.
- N add 7♣
- S beat A♣
- S add 8♦
- N beat J♦
- N add 9♣
- S beat 10♥
- S add 6♣
- N beat 10♣
- N add 8♠
- S beat J♠
- S add 9♦
- N beat J♥
- N add 7♠
- S beat K♠
- S add 7♦
- N beat 10♦
- N add J♣
- S beat 6♥
- S add 8♣
- N beat Q♣
- N add A♦
- move: S beat 9♥
  note:
    en: The ace of diamonds draws South's last trump.
    ru: Бубновый туз выбивает у Юга последнего козыря.
- S add 9♠
- N beat 10♠
- move: N add 8♥
  note:
    en: Now even a low trump cannot be beaten.
    ru: Теперь не побить и мелкого козыря.
- S take
- N lead Q♠
- S beat K♠
- S add 6♠
- N beat Q♥
- move: N add K♥
  note:
    en: Only the ace beats the king, and North holds it.
    ru: Короля бьёт только туз, а он у Севера.
- S take
- N lead A♥
- expect:
    winner: N
    loser: S
