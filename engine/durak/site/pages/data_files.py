"""The files for programs at the root of each language's site: the rules, and the JSON Schema of a replay file."""

import json

from durak.games import GAMES
from durak.model.text import LANGUAGES
from durak.replays.schema import replay_schema
from durak.site.content.project import Project
from durak.site.pages.extras import Extra
from durak.sources.export import reference_data


def _files(project: Project) -> dict[str, bytes]:
    games = [GAMES[game] for game in project.games]
    folders = {lang: f"{lang}/" for lang in LANGUAGES} | {LANGUAGES[0]: ""}
    return {
        folder + name: json.dumps(data, ensure_ascii=False).encode()
        for lang, folder in folders.items()
        for name, data in (
            ("rules.json", reference_data(games, lang)),
            ("replay.schema.json", replay_schema(lang, games)),
        )
    }


EXTRA = Extra(files=_files)
