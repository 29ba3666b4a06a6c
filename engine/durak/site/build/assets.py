"""The scripts and styles that are shipped: joined as `assets/bundles.yaml` says, and minified."""

from collections.abc import Iterator
from pathlib import Path

from durak.model.text import Message
from durak.replays import ReplayError
from durak.replays.files import read_text
from durak.replays.nodes import read_tree
from durak.site.build.minify import minify_script, minify_styles
from durak.site.content.faults import Fault
from durak.site.content.project import visible

FOLDER = "assets"
BUNDLES = f"{FOLDER}/bundles.yaml"
_MINIFIED = (".js", ".css")


def is_source(name: str) -> bool:
    """Whether a file of `docs/` is for the build and the type checker, and is not to be copied into the site."""
    return name == BUNDLES or (name.startswith(f"{FOLDER}/") and name.endswith((*_MINIFIED, ".d.ts")))


class Assets:
    """Files are named by their paths in the built site, such as "assets/site.js"."""

    def __init__(self, docs: Path) -> None:
        self._docs = docs
        self._bundles: dict[str, list[str]] = {}
        self.faults = list(self._read_bundles()) if (docs / BUNDLES).exists() else []

    def _read_bundles(self) -> Iterator[Fault]:
        path = self._docs / BUNDLES
        try:
            for name, listed in read_tree(read_text(path)).entries().items():
                sources = self._bundles[f"{FOLDER}/{name}"] = []
                for item in listed.items():
                    sources.append(f"{FOLDER}/{item.text()}")
                    if not (self._docs / sources[-1]).is_file():
                        yield Fault(path, item.line, Message("build-no-bundled-file", path=item.text()))
        except ReplayError as error:
            yield Fault(path, error.line, error.text)

    def files(self) -> dict[str, bytes]:
        found = visible(self._docs, sorted((self._docs / FOLDER).rglob("*")))
        names = {path.relative_to(self._docs).as_posix() for path in found if path.suffix in _MINIFIED}
        alone = names.difference(*self._bundles.values())
        return {name: self.shipped(name).encode() for name in sorted({*alone, *self._bundles})}

    def shipped(self, name: str) -> str:
        sources = [(self._docs / each).read_text("utf-8-sig") for each in self._bundles.get(name, [name])]
        if name.endswith(".css"):
            return "".join(map(minify_styles, sources))
        code = "\n".join(map(minify_script, sources))
        return f"(()=>{{{code}\n}})();" if name in self._bundles else code
