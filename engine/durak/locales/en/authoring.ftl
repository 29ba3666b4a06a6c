### Why a tool for authors gives up. $rule is a rule's id.

## durak reconstruct. Cards and suits are as a file spells them.

authoring-impossible = Impossible, whatever the start.
authoring-not-in-pack = This game's pack has no { $cards }, or not so many.
authoring-too-many-open = The start asks for more cards, or more of one rank, than this game's pack has.
authoring-no-such-rank = This game's pack has no card of rank { $rank }.
authoring-never-beats = { $card } does not beat { $target } under any trumps that this replay can have.
# $lines are those of the earlier beats that settled the trumps, or "none".
authoring-trumps-clash =
    { $card } beats { $target } only if trumps are { $needed }, but they must be { $possible }
    { $lines ->
        [none] as the start says.
       *[other] (see line { $lines }).
    }
# The fault of that attempt follows.
authoring-no-start =
    No start was found that gets past this point, which does not prove that there is none: try a greater
    --effort, or write more of the start. In the closest attempt:
authoring-start-does-not-fit =
    The start cannot be fitted into the file as it is laid out. Put each key on a line of its own.

## durak fmt.

authoring-cannot-respell =
    This file cannot be respelt without changing what it says, so it is left as it is.

## durak find.

authoring-no-example =
    No example of { $rule } was found for { $players } players. The rule may need another number of players;
    or try a greater --effort.
# The custom's text follows.
authoring-custom = { $rule } is a custom of the table, not a rule of play, so no replay can show it:
