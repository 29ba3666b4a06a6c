### The referee of one move: its form and its verdicts.

## Verdicts. $deed is a move as something to do: "throw in the nine of spades".

referee-yes = Yes: { $seat } may { $deed }.
# $first names those who are asked first, and $count is how many they are.
referee-yes-after =
    { $count ->
        [1] Yes, once { $first } has passed: { $seat } may { $deed }.
       *[other] Yes, once { $first } have passed: { $seat } may { $deed }.
    }
referee-no = No: { $seat } may not { $deed }.
referee-numbered-seat = Player { $number }
referee-whatever = The cards that you did not name make no difference.
# Follows a house rule that turns the verdict round at some tables only.
referee-not-always = (depending on what you have not said)

granted-opening = This is for the very start of the deal, before anyone has played.
granted-just-beat = This is for a player who has just beaten the top card, and has yet to lay one for the next.
navalka-has-a-trump = Only a player who was dealt no trump is asked, and { $seat } has one.

# $what is "size" where a number will do, and "cards" where the cards must be named. $zone is a place for cards.
referee-asks =
    .first-bout = That depends. Is this the first bout of the deal?
    .trump = That depends. Which suit is trumps?
    .own-trump = That depends. Which is { $seat }'s own trump suit?
    .hand =
        { $what ->
            [size] That depends. How many cards does { $seat } hold?
           *[cards] An unknown card could change the answer. Which cards does { $seat } hold?
        }
    .own =
        { $what ->
            [size] That depends. How many cards does { $seat } have here: { $zone }?
           *[cards] An unknown card could change the answer. Which cards does { $seat } have here: { $zone }?
        }
    .common =
        { $what ->
            [size] That depends. How many cards are left in the { $zone }?
           *[cards] An unknown card in the { $zone } could change the answer.
        }

referee-fault =
    .unreadable = This table cannot be read. Press “Start again” and enter it anew.
    .no-seat = Choose who wants to play.
    .no-target = Choose which card on the table is to be beaten.
    .no-move = Choose what the player wants to do.
    .no-cards = Choose the cards that the player wants to play.
    .no-suit = Choose the suit that the player wants to name.
    .short-hand = { $seat } wants to play more cards than they hold. Count those cards in their hand too.
    .twice = The pack does not have { CARDS($cards) } as many times as you have named it.
    .not-in-pack = This pack does not have { CARDS($cards) }. Choose another card, or change the pack in the rules.
    .too-many = That makes { COUNT($count) } in all, and the pack has { $pack }. Check the numbers.
    .trumps = The trumps do not fit this game and these cards. Check the suits, and the size of the stock.
    .no-table = Play could not go on with these hands. Check how many cards each player has, and the stock.

## The form

referee-page =
    .ask = Ask the referee
    .reset = Start again
    .rules = Your rules
    .more = Hands, stock and names (optional)
    .done = Done

# The scripts fill in the variables as plain text, so a selector cannot use one.
referee-script =
    .game = Game
    .players = Players
    .trump = Trumps
    .own-trump = { $seat }: own trumps
    .no-suit-yet = None yet
    .table = On the table
    .pairs-hint = Tap + for each attack card, and the dashed place on it for the card that beat it.
    .pile-hint = The top card goes last. Often it is the only one that matters.
    .add-card = Add a card
    .cover = Beaten with…
    .remove = Remove { $card }
    .taking = The defender has said “I take”
    .who = Who wants to play
    .attacker = attacks
    .defender = defends
    .mover = to move
    .what = What they want to do
    .cards = With which cards
    .targets = On which card
    .place = Which one, from the left
    .suit = Which suit
    .more-hint = Give cards or just a number. The referee asks if it needs something that you leave out.
    .name = Name
    .how-many = How many
    .or-cards = or the cards
    .first-bout = First bout of the deal
    .yes = Yes
    .no = No
    .choose = Choose the cards
    .judge-again = Ask again
    .fault = The table needs a correction
    .otherwise-no = It would not be allowed under these house rules:
    .otherwise-yes = It would be allowed under these house rules:
    .played = The move
    .share = Copy a link to this verdict
    .link = Link to this verdict
    .copied = The link is copied.
    .copy = Copy this link.
    .damaged = This link is damaged: part of it is missing or changed. Ask for it again.
