## The game

game-panjpar = Panjpar
    .summary = Afghanistan's game for two: lead one, three or five cards, and take only what you have not beaten.
    .kin = called its close kin
    .since = features in a novel of 2003
    .hallmark = whoever guesses the colour of trumps leads first

## In a minute

minute-panjpar-aim = Two play. Get rid of your cards before your opponent does.
minute-panjpar-deal =
    Deal five cards each from a pack of 52. One of you guesses the colour of the next card, which shows trumps, and
    leads if right.
minute-panjpar-lead = Lead one card, a pair and any third card, or two pairs and any fifth. Your opponent defends.
minute-panjpar-take = If not, the defender takes only the unbeaten cards, the rest are discarded, and you lead again.

## Rules

rule-panjpar-deal =
    Two play, with a pack of 52 cards, two to ace. Deal five each, one at a time, the dealer last. One player guesses
    whether trumps will be red or black. { trump-under-stock } A right guess wins the first lead, and a wrong one gives
    it to the opponent. The turned card may not be swapped.
    .title = The deal and the guess

rule-panjpar-counting =
    You may ask how many cards your opponent holds. You may not count the stock, or look through the discard.
    .title = What may be counted
