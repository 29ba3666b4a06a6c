"""The JSON Schema of a replay file, at the root of each language's site."""

import json

from durak.model.text import LANGUAGES
from durak.replays.schema import replay_schema
from durak.site.pages.extras import Extra


def _files(project: object) -> dict[str, bytes]:
    folders = {lang: f"{lang}/" for lang in LANGUAGES} | {LANGUAGES[0]: ""}
    return {
        f"{folder}replay.schema.json": json.dumps(replay_schema(lang), ensure_ascii=False).encode()
        for lang, folder in folders.items()
    }


EXTRA = Extra(files=_files)
