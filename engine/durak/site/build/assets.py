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
    """Files are named by their paths in the built site, such as "assets/print.css"."""

    def __init__(self, docs: Path) -> None:
        self._docs = docs
        #: Each bundle's parts. One that names an earlier bundle stands for that, and any other for a file.
        self._bundles: dict[str, list[str]] = {}
        self.faults = list(self._read_bundles()) if (docs / BUNDLES).exists() else []

    def _read_bundles(self) -> Iterator[Fault]:
        path = self._docs / BUNDLES
        try:
            for name, listed in read_tree(read_text(path)).entries().items():
                bundle = f"{FOLDER}/{name}"
                sources = self._bundles[bundle] = []
                for item in listed.items():
                    sources.append(f"{FOLDER}/{item.text()}")
                    if not (self._is_inner(sources[-1], bundle) or (self._docs / sources[-1]).is_file()):
                        yield Fault(path, item.line, Message("build-no-bundled-file", path=item.text()))
        except ReplayError as error:
            yield Fault(path, error.line, error.text)

    def _is_inner(self, part: str, bundle: str) -> bool:
        """Whether a part of a bundle is itself a bundle, listed before it."""
        listed = list(self._bundles)
        return part in listed[: listed.index(bundle)]

    def files(self) -> dict[str, bytes]:
        found = visible(self._docs, sorted((self._docs / FOLDER).rglob("*")))
        names = {path.relative_to(self._docs).as_posix() for path in found if path.suffix in _MINIFIED}
        alone = names.difference(*self._bundles.values())
        inner = {
            part for name, parts in self._bundles.items() for part in parts if self._is_inner(part, name)
        }
        return {name: self.shipped(name).encode() for name in sorted({*alone, *self._bundles} - inner)}

    def shipped(self, name: str) -> str:
        if name not in self._bundles:
            return self._minified(name)
        parts = [
            self.shipped(part) if self._is_inner(part, name) else self._minified(part)
            for part in self._bundles[name]
        ]
        if name.endswith(".css"):
            return "".join(parts)
        code = "\n".join(parts)
        return f"(()=>{{{code}\n}})();"

    def _minified(self, name: str) -> str:
        minify = minify_styles if name.endswith(".css") else minify_script
        return minify((self._docs / name).read_text("utf-8-sig"))
