note-fofany-name = The compilation's heading is lost. We infer the name from its word for the loser.
note-fofany-vovchok =
    A game «фофаны», in which cards are beaten, is played here by two; the compilation's is for three to six.
note-fofany-deal =
    Three to six play, with 36 cards or 52, six each. The next card is turned for trumps, and the stock lies on it
    face down. That it lies crosswise is said only of Durak with Pairs.
note-fofany-full-pack = When to prefer the pack of 52 is not said.
note-fofany-compulsory =
    Not even the first lead is described. We take it, and the duty to throw in, from Compulsory Throw-in.
note-fofany-voluntary =
    Free throwing in is from Throw-in Durak. The first lead is not described either, and stays as in Compulsory
    Throw-in.
note-fofany-from-both = Compulsory Throw-in and Throw-in Durak agree on this.
note-fofany-from-compulsory = This rule is from Compulsory Throw-in.
note-fofany-from-podkidnoy = This rule is from Throw-in Durak.
note-fofany-beat = The section has a trump suit but never speaks of beating. We use the usual rule.
note-fofany-refill =
    Whoever has fewer than six cards after the play draws from the stock, until the trump card is taken.
note-fofany-refill-order = No order at all is given here, so putting the attacker first is ours too.
note-fofany-ending =
    The section has a loser, but does not say how one loses. In both games that we borrow from, it is by being left
    with cards.
note-fofany-fofan = The section's last line gives the loser this name, and does not explain it.
