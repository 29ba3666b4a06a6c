### What MkDocs is told about the site in this language.

site-config =
    .language = English
    .name = Durak
    .description = The rules of the Durak family of card games, with examples that you can step through.
    .copyright = Text under CC BY 4.0, code under the MIT licence.

# One attribute for each title under `nav` in mkdocs.yml.
site-nav-title =
    .home = Home
    .reference = Reference
    .manual = Manual

# The heading of the games that the menu and the home page lead with.
site-featured-games = Durak as played today
