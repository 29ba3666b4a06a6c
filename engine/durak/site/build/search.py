"""The search index of each language: its pages' passages, what search must know of its words, and lunr."""

import json
from functools import cache
from importlib.resources import files

import rjsmin
from mkdocs.structure.pages import Page

from durak.games.core.game import Game
from durak.games.core.named_set import NamedSet
from durak.games.core.options import query
from durak.language.catalog import catalog
from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, Message
from durak.site.build.page_text import PageText, Passage
from durak.site.pages.names import known_sets_of, set_summary

#: Most readers are players, and most players mean one of the featured games.
MANUAL_WEIGHT, USUAL_WEIGHT, OTHER_GAME_WEIGHT = 0.3, 1.0, 0.7
#: Decides between featured games that share a passage.
FEATURED_STEP = 0.01
#: Passages that count for less: readings and options, and rules that their game usually does without.
ITEM_WEIGHT, NOT_IN_FORCE_WEIGHT = 0.6, 0.8


class SearchIndex:
    """It holds plain text: the scripts in `docs/assets/search/` find the stems and do the ranking."""

    def __init__(self) -> None:
        self._pages: dict[str, dict[str, dict[str, object]]] = {}

    def add(self, lang: str, page: Page, title: str, text: PageText, game: Game | None) -> None:
        pages = self._pages.setdefault(lang, {})
        pages[page.url] = {
            "url": page.url,
            "title": title,
            "names": [*_names(game), game.id] if game else _page_names(page.file.name, lang),
            "weight": _weight(page, game),
            "passages": [_row(each) for each in text.passages if each.text or not each.anchor],
        }
        if game is None:
            return
        # A named set counts as a page: its game's, with its options chosen.
        for named in known_sets_of(game):
            address = page.url + query(named.options)
            pages[address] = {
                "url": address,
                "title": named.name[lang],
                "names": _names(named),
                "weight": OTHER_GAME_WEIGHT,
                "passages": [_row(Passage("", named.name[lang], set_summary(game, named, lang)))],
            }

    def files(self) -> dict[str, bytes]:
        """Scripts rather than JSON, because a page opened from a file may not fetch."""
        return {f"search/{lang}.js": self._script(lang).encode() for lang in self._pages}

    def _script(self, lang: str) -> str:
        messages = {
            name: Message(f"search-list.{name}", count="{}")[lang]
            for name in catalog(lang).attributes("search-list")
        }
        index = {"language": _language(lang), "messages": messages, "pages": list(self._pages[lang].values())}
        data = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
        return f"{_lunr(lang)}\nwindow.DurakIndex = {data};\n"


def _row(passage: Passage) -> list[object]:
    weight = ITEM_WEIGHT if passage.section else USUAL_WEIGHT if passage.in_force else NOT_IN_FORCE_WEIGHT
    return [passage.anchor, passage.title, passage.text, weight, passage.section]


def _names(owner: Game | NamedSet) -> list[str]:
    return [name[lang] for name in (owner.name, *owner.aliases) for lang in LANGUAGES]


def _page_names(name: str, lang: str) -> list[str]:
    if name not in catalog(lang).attributes("search-page-names"):
        return []
    return [phrase.strip() for phrase in Message(f"search-page-names.{name}")[lang].split(",")]


def _weight(page: Page, game: Game | None) -> float:
    if game:
        return USUAL_WEIGHT - FEATURED_STEP * game.featured.place if game.featured else OTHER_GAME_WEIGHT
    return MANUAL_WEIGHT if page.meta.get("section") == "manual" else USUAL_WEIGHT


def _language(lang: str) -> dict[str, object]:
    default_last = sorted(LANGUAGES, key=lambda each: each == DEFAULT_LANGUAGE)
    replacements = (pair for each in default_last for pair in Message("search-latin")[each].split())
    return {
        "code": lang,
        "minor": Message("search-minor-words")[lang].split(),
        "synonyms": [group.split() for group in Message("search-synonyms")[lang].split(",")],
        "latin": [pair.split("=", 1) for pair in replacements if "=" in pair[1:]],
    }


@cache
def _lunr(lang: str) -> str:
    """lunr comes with MkDocs, and so do Snowball stemmers for it. Its own stemmer is the English one."""
    folder = files("mkdocs.contrib.search")
    sources = [(folder / "templates/search/lunr.js").read_text("utf-8")]
    plugin = folder / f"lunr-language/lunr.{lang}.js"
    # The plugins that are not Snowball's need further libraries.
    if plugin.is_file() and "SnowballProgram" in (stemmer := plugin.read_text("utf-8")):
        sources += [(folder / "lunr-language/lunr.stemmer.support.js").read_text("utf-8"), stemmer]
    return "\n".join(_licence(source) + rjsmin.jsmin(source) for source in sources)


def _licence(source: str) -> str:
    """A script's opening comment."""
    return "".join(source.partition("*/")[:2])
