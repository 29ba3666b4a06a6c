### What stands round every page: the header, the menu, search and the footer.

# Not words: the language and country for link previews, and the direction of writing (ltr or rtl).
theme-locale = en_GB
theme-direction = ltr

## The frame

theme-skip = Skip to content
theme-menu = Menu
theme-contents = On this page
theme-dark = Dark theme
theme-close = Close
theme-permalink = Permanent link
theme-footer = Footer
    .previous = Previous
    .next = Next

## The table that shows a page's examples

theme-table =
    .close = Close the example
    .failed = The table did not load, so here is the example as text.

## Search

theme-search = Search
    .hint = A game, a rule or a word
    .loading = Loading…
    .failed = Search did not load. Check the connection and type again.

## The page for a wrong address

# $link is a link with the words of .link.
theme-404 = No such page
    .heading = No such card in the pack
    .text = There is no page at this address (error 404). { $link } lists every game.
    .link = The home page

## The choice of card faces

atlas-choice =
    .open = Cards
    .title = Card faces
    .plain = Plain
    .atlas = Atlasnye (Атласные)
    .close = Close
    .licence = Licence: GNU GPL 3 or later
    .credit = The traditional Russian pack. By Vincent Bermel after Dmitry Fomin, from GNOME Aisleriot.
atlas-bad-sheet =
    { $path }: not a sheet of the Атласные pack ({ $error }). Reinstall gnome-cards-data, or set
    DURAK_CARDS_DATA to an empty folder to build without it.
