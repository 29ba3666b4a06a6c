note-s-par-whole-name =
    The compilation's heading is lost, and its text says only “this variant”. The name is our description of the
    game.
note-s-par-whole-pack =
    The pack, of 36 to 52 cards, must divide evenly: 36 for two to four players, 40 (five to ace) for five, 48 for
    six, “and so on”.
note-s-par-whole-deal =
    The whole pack is dealt singly. The bottom card is the dealer's, and is shown for trumps after the deal. Where
    the dealing starts is not said.
note-s-par-whole-borrowed = This rule is from Durak with Pairs.
note-s-par-whole-beat = Neither game's section says what beats what; the compilation spells it out for Polish Durak.
note-s-par-whole-no-stock = This rule is from Durak with Pairs, less its stock.
note-s-par-whole-draw =
    In Durak with Pairs, whose play we borrow, the first without cards wins. Our draw overrides that.
