### Search: what its list says, and what it must know of the language.

# The browser fills $count in later, so it cannot choose a plural form.
search-list =
    .found = Found: { $count }
    .more = Show more ({ $count } left)
    .others = other pages with the same text: { $count }
    .none = Nothing found. Try fewer words.

# Words that a passage need not have to be found, in every form, with spaces between them.
search-minor-words =
    a an the of in on at to for from by with into about as and or if then than so
    i me my we our you your he she it its they them their one's this that there
    is are am was were be been do does did has have had can could may might should will would
    who whom what what's which when where why how happens mean means meaning
    rule rules game games play plays played playing allowed possible card cards many

# Words that people use for one thing: commas between the groups, spaces within them. One form of a word is
# enough if the others differ only in their endings.
search-synonyms =
    pack deck, stock talon, trump kozyr, must have, discard graveyard,
    lead led go goes start begin, lead attack, bout trick round, take took taken pick pickup,
    defence defense defend defender, beat beaten cover, transfer redirect deflect, throw thrown toss,
    draw tie, draw refill replenish, deal dealt, win winner won, fool loser lose,
    partnership team teammate, epaulettes epaulets pogony, neighbour neighbor, colour color,
    jack knave, lowest smallest, limit maximum max, tactics strategy tips, history origin,
    2 two, 3 three, 4 four, 5 five, 6 six

# What people type when they want a whole page, with commas between the phrases. An attribute is the name of
# the page's file. The games' names need no entry.
search-page-names =
    .index = rules
    .start = how to play, how to play Durak, learn Durak, Durak for beginners, tutorial, basics
    .play = play online, play Durak online, play against the computer, bot
    .tactics = how to win, how to win at Durak, Durak tactics
    .history = history of Durak
    .glossary = terms, dictionary
    .compare = differences between the games, variants of Durak, how many players, number of players

# Replacements that bring all the spellings of a name in Latin letters to one. Those of every language are made,
# in the order written, and the English ones last. A language with another alphabet lists its letters here.
search-latin = shch=sh sch=sh tch=ch kh=h x=h ts=c tz=c j=i y=i w=v ie=e io=e
