"""Moves a page's wordings for other options to a script, which only a reader who chooses some will load."""

import json
import re
import zlib
from pathlib import PurePosixPath

from markupsafe import Markup

_WORDINGS = re.compile(r'(?:<template data-for="[^"]*">.*?</template>)+', re.DOTALL)


class OtherWordings:
    """`docs/assets/rules/text.js` reads what this writes."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def take_from(self, path: str, markup: str) -> str:
        """The page at `path` in the built site, with a numbered empty `<template>` for each run of wordings."""
        taken: list[str] = []

        def take(found: re.Match[str]) -> str:
            taken.append(found[0])
            return f'<template data-wordings="{len(taken) - 1}"></template>'

        markup = _WORDINGS.sub(take, markup)
        if not taken:
            return markup
        # A script rather than JSON, because a page opened from a file may not fetch.
        script = PurePosixPath(path).with_suffix(".wordings.js")
        listed = json.dumps(taken, ensure_ascii=False)
        self.files[str(script)] = f"document.currentScript.wordings = {listed};\n".encode()
        # The page and its script go by numbers, so a browser must not pair either with an older copy of the other.
        address = f"{script.name}?{zlib.crc32(listed.encode()):x}"
        meta = Markup('<meta name="other-wordings" content="{}">').format(address)
        return markup.replace("</head>", f"{meta}</head>", 1)
