format: 2
game: polsky
title:
  en: The last card of the ring
  ru: Последняя карта круга
seats:
- W
- N
- E
deck: 6♥ 8♣ J♥ 7♦ Q♥ Q♣ 6♣ K♥ 9♦ 10♥ J♦ J♠ K♠ 6♠ Q♠ 10♠ 9♣ A♣ A♥ 9♥ J♣ 7♥ 7♣ A♠ 8♥ K♣ 8♦ A♦ Q♦ 8♠ 6♦ 7♠ 9♠ 10♦ 10♣
  K♦
steps:
- W draw
- N draw
- N draw
- E draw
- E draw
- move: W draw
  note:
    en: The first failure gives West a hand, and with it a choice.
    ru: После первой неудачи у Запада появляются карты, а с ними и выбор.
- W add 6♣
- N draw
- N draw
- E draw
- E draw
- W draw
- W add J♠
- N draw
- N draw
- E draw
- E draw
- W draw
- W add 9♣
- N draw
- N draw
- E draw
- E add 9♥
- W draw
- W add 10♠
- N draw
- N draw
- E beat A♥
- E draw
- W beat 9♥
- W add J♣
- N draw
- N draw
- E draw
- E add 8♦
- W beat J♦
- move: W add Q♣
  note:
    en: West has shed everything, but too early.
    ru: Запад сбросил всё, но слишком рано.
- N draw
- N add Q♣
- E beat K♣
- E draw
- W draw
- W add 8♠
- N draw
- N add 6♦
- E draw
- E add 6♦
- W beat Q♦
- W draw
- N draw
- N add 8♠
- E draw
- E add 7♠
- move: W draw
  note:
    en: Had this card beaten, West would have won at once.
    ru: Если бы эта карта побила, Запад тут же выиграл бы.
- W add 7♠
- N beat 9♠
- N add 10♦
- move: E take
  note:
    en: This uncovers the queen of diamonds, and West's last card is the king.
    ru: Открывается бубновая дама, а последняя карта Запада — бубновый король.
- W beat K♦
- expect:
    winner: W
    loser: null
