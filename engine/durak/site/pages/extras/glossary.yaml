# The glossary, in page order. A term's key is its anchor, so it must never change.
# Each language gives the words, their meaning and, for a term that is linked from the rules,
# a regular expression for all its forms there (whole words, in any letter case).

- id: cards
  title: [Cards and the table, Карты и стол]
  terms:
    pack:
      en: [pack, "All the cards of a game. The usual one has 36, from six to ace."]
      ru: [колода, "Все карты, которыми играют. Обычно их 36, от шестёрки до туза."]
    suit:
      en: [suit, "Spades ♠ (пики), clubs ♣ (трефы), diamonds ♦ (бубны) or hearts ♥ (червы)."]
      ru: [масть, "Пики ♠ (spades), трефы ♣ (clubs), бубны ♦ (diamonds) или червы ♥ (hearts)."]
    rank:
      en: [rank, "What a card is, suit aside: a six, a queen. Russian cards mark the jack, queen, king and ace В, Д, К, Т.", "ranks?"]
      ru: [достоинство, "Значение карты без учёта масти: шестёрка, дама. Валета, даму, короля и туза по-английски обозначают J, Q, K, A.", "достоинств(о|а|у|ом|е|ам|ами|ах)?"]
    trump:
      en: [trump, "A card of the suit that beats the other suits in this deal; also that suit.", "trumps?"]
      ru: [козырь, "Карта той масти, которая в этой партии бьёт остальные; так же называют и саму масть.", "козыр(ь|я|ю|ем|е|и|ей|ям|ями|ях|н(ой|ая|ую|ое|ого|ому|ом|ые|ых|ым|ыми))"]
    own-trump:
      en: [own trump, "A suit that is trumps for one player only, as in Own Trumps and Redudu.", "own trumps?"]
      ru: [свой козырь, "Масть, козырная только для одного игрока, — как в своих козырях и в редуду.", "сво(й|его|ему|им|ём|и|их|ими) козыр(ь|я|ю|ем|е|и|ей|ям|ями|ях)"]
    joker:
      en: [joker, "An extra card, red or black, with no suit. Its power differs from game to game.", "jokers?"]
      ru: [джокер, "Добавочная карта без масти, красная или чёрная. Сила у него в каждой игре своя.", "джокер(а|у|ом|е|ы|ов|ам|ами|ах)?"]
    ordinary-card:
      en: [ordinary card, "Any card but a joker, trumps included.", "ordinary cards?"]
      ru: [обычная карта, "Любая карта, кроме джокера, в том числе и козырная.", "обычн(ая|ой|ую|ые|ых|ым|ыми) карт(а|ы|е|у|ой|ам|ами|ах)?"]
    hand:
      en: [hand, "The cards that a player holds, hidden from the others."]
      ru: ["рука, карты на руках", "Карты, которые игрок держит, не показывая остальным."]
    stock:
      en: [stock, "The cards left face down after the deal, from which players draw. Russian calls it by the same word as the pack.", "stocks?"]
      ru: [колода (после сдачи), "Несданные карты: они лежат рубашкой вверх, и из них добирают. По-английски для них есть отдельное слово."]
    pile:
      en: [pile, "Played cards lying one on another in the middle of the table. The next player answers the top one.", "piles?"]
      ru: ["стопка, куча", "Сыгранные карты, лежащие одна на другой посреди стола. Следующий игрок отвечает на верхнюю.", "стопк(а|и|е|у|ой)|куч(а|и|е|у|ей)"]
    discard:
      en: [discard, "The heap of cards that have left play.", "discard(s|ed)?"]
      ru: ["отбой, бита", "Карты, вышедшие из игры.", "отбо(й|я|ю|ем|е)"]
    reserve:
      en: [reserve, "In Mudak, a player's own face-down heap of picked-up cards, used before the stock.", "reserves?"]
      ru: [запас, "В мудаке — закрытая стопка карт, которые игроку пришлось забрать; из неё он добирает раньше, чем из колоды.", "запас(а|у|ом|е)?"]

- id: play
  title: [Play, Игра]
  terms:
    dealer:
      en: [dealer, "The player who gives out the cards.", "dealers?"]
      ru: [сдающий, "Игрок, который раздаёт карты.", "сдающ(ий|его|ему|им|ем)"]
    deal:
      en: [deal, "The giving out of the cards; also one whole game, from then to the last card."]
      ru: ["сдача, партия", "Сдача — это раздача карт, а партия — вся игра от сдачи до последней карты."]
    lead:
      en: [lead, "To lay the first card or cards on an empty table, for the next player to beat.", "leads?|led"]
      ru: ["ход, ходить", "Положить на пустой стол карту или несколько карт, которые придётся бить соседу. Ходят «под» игрока."]
    bout:
      en: [bout, "One attack and its defence, from the lead until the cards are discarded or picked up.", "bouts?"]
      ru: [заход, "Одно нападение и защита от него: от хода до той минуты, когда карты уйдут в отбой или их возьмут.", "заход(а|у|ом|е|ы|ов|ам|ами|ах)?"]
    attacker:
      en: [attacker, "The player who led the bout, or last transferred it.", "attackers?"]
      ru: ["ходивший, нападающий", "Игрок, который начал заход или последним его перевёл.", "(ходивш|нападающ)(ий|его|ему|им|ем)"]
    defender:
      en: [defender, "The player who must beat the attack or pick it up.", "defenders?"]
      ru: [отбивающийся, "Игрок, который должен побить карты или взять их.", "отбивающ(ий|его|ему|им|ем)ся"]
    beat:
      en: [beat, "To cover a card with a higher one of its suit, or a card of a plain suit with a trump."]
      ru: ["бить, крыть", "Положить на карту старшую той же масти, а на некозырную — ещё и любого козыря."]
    beat-off:
      en: [beat off, "To beat every card of a bout, so that they all go to the discard.", "beaten off|beats? off"]
      ru: [отбиться, "Побить все карты захода, после чего они уходят в отбой.", "отбиться|отбился|отбит|отбивш(ий|его|ему|им|ем)ся"]
    take:
      en: [take, "To pick up from the table instead of beating. How many cards are picked up is one of the main differences between the games."]
      ru: [взять, "Забрать карты со стола, вместо того чтобы бить. Сколько именно забирают — одно из главных различий между играми."]
    throw-in:
      en: [throw in, "To add to an attack a card of a rank that is already on the table.", "(throws?|thrown|throwing)[ -]ins?"]
      ru: [подкинуть, "Добавить к ходу карту того достоинства, какое уже есть на столе.", "подки(нуть|нул|нет|дыва(ть|ет|ют|ни(е|я|ю|ем|и)))"]
    do-zavala:
      en: [do zavala, "“Until buried”: throwing in after a take, with no limit on the number of cards.", "do zavala"]
      ru: [до завала, "Уговор, по которому взявшему докидывают карты без всяких ограничений.", "до завала"]
    transfer:
      en: [transfer, "To pass an attack on to the next player by adding a card of the same rank.", "transfer(s|red|ring)?"]
      ru: ["перевод, перевести", "Передать ход следующему игроку, доложив карту того же достоинства.", "перевод(а|у|ом|е|ы|ов|ить|ит|ят)?|перевести"]
    refill:
      en: ["draw, refill", "To take cards from the stock until the hand is back to its full size.", "refill(s|ed)?|draws? up"]
      ru: ["добор, добирать", "Брать карты из колоды, пока на руках не станет сколько положено.", "добор(а|у|ом|е)?|добира(ть|ет|ют)"]
    burn:
      en: [burn, "In Shithead and Mudak, to send the whole pile out of play.", "burn(s|t|ed)?"]
      ru: [сжечь, "В шитхеде и мудаке — отправить всю стопку в отбой.", "сжечь|сжига(ть|ет|ют)|сгора(ет|ют)"]

- id: end
  title: [The end of a game, Конец партии]
  terms:
    out:
      en: [go out, "To leave the game safely, with no cards and none to draw."]
      ru: [выйти, "Благополучно закончить игру: карт нет, и добирать неоткуда."]
    fool:
      en: ["fool, durak", "The loser: the last player left with cards.", "fools?"]
      ru: [дурак, "Проигравший: тот, у кого остались карты, когда все вышли.", "в дураках"]
    draw:
      en: [a draw, "A game in which nobody is left with cards. None of our Russian sources mentions one."]
      ru: [ничья, "Партия, в которой карт не осталось ни у кого. Ни один из наших русских источников о ней не говорит."]
    epaulettes:
      en: [epaulettes, "Cards of one rank with which the loser is left by the last attack.", "epaulettes"]
      ru: [погоны, "Карты одного достоинства, которые достаются проигравшему последним ходом.", "погон(ы|ов|ам|ами|ах)?"]
    fofan:
      en: [fofan, "The loser at Fofany.", "fofan"]
      ru: [фофан, "Проигравший в фофаны.", "фофан(а|у|ом|е)?"]
    redudak:
      en: [redudak, "The loser at Redudu.", "redudak"]
      ru: [редудак, "Проигравший в редуду.", "редудак(а|у|ом|е)?"]

- id: old
  title: [Words of the old rules, Слова из старых правил]
  terms:
    list:
      en: [card (“leaf”), "The compilation counts a pack in leaves: one of 36 leaves has 36 cards."]
      ru: [лист, "Карта. Колода в 36 листов — это колода из 36 карт."]
    sdatchik:
      en: [dealer (older word), "The compilation uses it alongside «сдающий»."]
      ru: [сдатчик, "То же, что сдающий; в сборнике встречаются оба слова."]
    snos:
      en: [discard (older word), "The compilation has both this and «отбой», which there can also mean the act of beating."]
      ru: [снос, "То же, что отбой. Слово «отбой» в сборнике тоже есть и порой означает саму защиту."]
    vykhozhennaya:
      en: [the card led, "The card that has been played to someone, and that they must beat."]
      ru: [выхоженная карта, "Карта, с которой под игрока пошли и которую он должен побить."]
    kresti:
      en: [clubs (“crosses”), "Another name for ♣."]
      ru: [крести, "Трефы, ♣. Отсюда «крестовый король»."]
    chirva:
      en: [hearts, "Another name for ♥."]
      ru: [чирва, "Червы, ♥. Отсюда «чирвовая шестёрка»."]
    reduda:
      en: [reduda, "A joker in Redudu.", "redudas?"]
      ru: [редуда, "Джокер в игре редуду.", "редуд(а|ы|ой|ами)"]
    pustyshka:
      en: [blank card, "It stands in for Redudu's red joker when a pack's jokers are all of one colour.", "blank card"]
      ru: [пустышка, "Чистая карта. В редуду она заменяет красного джокера, если джокеры в колоде одного цвета.", "пустышк(а|и|е|у|ой)"]

- id: site
  title: [Words of this reference, Слова этого справочника]
  terms:
    reading:
      en: [reading, "A decision of ours where a source is silent, damaged or ambiguous. Each comes with its reason."]
      ru: [прочтение, "Наше решение там, где источник молчит, испорчен или двусмыслен. У каждого указана причина."]
    custom:
      en: [custom, "Something that no record of moves can show, such as who deals next or what the loser is called."]
      ru: [обычай, "То, чего не видно из записи ходов: кто сдаёт следующим, как зовут проигравшего."]
    option:
      en: [option, "A rule that varies from table to table and is agreed before play."]
      ru: [вариант, "Правило, которое в разных компаниях разное, и потому о нём уговариваются до игры."]
