"""The referee's form. What it offers for each game is in the page, so that it works while the engine loads."""

from durak.games import GAMES
from durak.language.catalog import catalog
from durak.model.text import Message
from durak.session.browser.disputes import game_shape
from durak.session.referee.dispute import usual_names
from durak.site.pages.blocks import Blocks


def render(blocks: Blocks) -> str:
    lang, games = blocks.lang, [GAMES[game] for game in blocks.project.games]
    data = {
        "words": {
            name: Message(f"referee-script.{name}", seat="{seat}", card="{card}")[lang]
            for name in catalog(lang).attributes("referee-script")
        },
        "shapes": {game.id: game_shape(game.plain_variants()[0], lang) for game in games},
        "seats": {players: usual_names(players, lang) for game in games for players in game.players},
    }
    return blocks.render("referee-form.html", "form", data=data)
