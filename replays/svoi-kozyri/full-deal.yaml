format: 2
game: svoi-kozyri
title:
  en: The neighbour's suit
  ru: В масть соседа
seats:
- W
- N
- E
deck: 9♦ 7♥ 7♣ 10♦ 9♠ 6♥ 10♥ J♠ K♥ 8♣ K♠ 7♠ 8♦ A♥ J♣ 10♠ 6♦ J♦ A♣ Q♣ 10♣ 6♣ 9♣ A♠ 6♠ 7♦ Q♥ K♦ K♣ 8♥ A♦ J♥ 8♠ Q♦
  Q♠ 9♥
trumps:
  W: ♦
  N: ♠
  E: ♣
steps:
- W lead 8♣
- N beat 9♣
- N add 7♦
- E beat J♦
- E add 6♥
- W beat 10♥
- W add 10♠
- N beat J♠
- N add 7♥
- E beat 8♥
- E add 7♠
- move: W beat 6♦
  note:
    en: With seven diamonds, West can afford to trump.
    ru: С семью бубнами Запад может козырять смело.
- W add A♣
- N beat 6♠
- N add J♥
- E beat Q♥
- E add 8♠
- W beat 8♦
- W add 9♦
- N beat 9♠
- move: N add Q♣
  note:
    en: Clubs are East's trumps, but East has none above the jack.
    ru: Трефы — козыри Востока, но старше валета у него нет.
- E take
- W beat 10♦
- W add Q♦
- N beat Q♠
- move: N add K♣
  note:
    en: The same blow again, and five more cards for East.
    ru: Тот же удар — и у Востока ещё пять карт.
- E take
- W beat K♦
- W add A♦
- move: N beat K♠
  note:
    en: West's trump ace is a plain diamond to North.
    ru: Козырной туз Запада для Севера — простая бубна.
- N add A♥
- move: E beat 6♣
  note:
    en: East gets a last answer, but only beating with a last card would draw, and East has a handful.
    ru: Последний ответ за Востоком, но для ничьей надо побить последней картой, а у него их полная рука.
- expect:
    winner: W
    loser: E
