"""Material's styles, without the rules for what no page of the site has. That is most of them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from pathlib import Path

import tinycss2
from tinycss2.ast import AtRule, Node, QualifiedRule

_CLASSES = re.compile(r"""\sclass=["']([^"']*)""")
_VARIABLE = re.compile(r"var\((--[\w-]+)")
_ICON = re.compile(r"""(--[\w-]+):url\((["'])data:.*?\2\);?""")


class ThemeStyles:
    def __init__(self) -> None:
        self._classes = {"js"}  # A script gives the page this one.

    def add_page(self, markup: str) -> None:
        self._classes.update(" ".join(_CLASSES.findall(markup)).split())

    def files(self, site: Path) -> dict[str, bytes]:
        """What should replace the stylesheets that MkDocs has copied into the site."""
        return {
            path.relative_to(site).as_posix(): self.pruned(path.read_text(encoding="utf-8")).encode()
            for path in site.glob("assets/stylesheets/main.*.css")
        }

    def pruned(self, styles: str) -> str:
        kept = "".join(self._rules(tinycss2.parse_stylesheet(styles, skip_comments=True)))
        used = set(_VARIABLE.findall(kept))
        return _ICON.sub(lambda icon: icon[0] if icon[1] in used else "", kept)

    def _rules(self, rules: Iterable[Node]) -> Iterator[str]:
        for rule in rules:
            if isinstance(rule, QualifiedRule):
                if selectors := [each for each in _selectors(rule) if self._may_match(each)]:
                    yield f"{','.join(map(tinycss2.serialize, selectors))}{{{tinycss2.serialize(rule.content)}}}"
            elif isinstance(rule, AtRule) and rule.lower_at_keyword in ("media", "supports"):
                if inside := "".join(self._rules(tinycss2.parse_rule_list(rule.content))):
                    yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inside}}}"
            else:
                yield rule.serialize()

    def _may_match(self, selector: list[Node]) -> bool:
        """Classes in brackets, as in `:not(.a)`, are not asked for, so such a selector is kept."""
        return all(name.value in self._classes for dot, name in pairwise(selector) if dot == ".")


def _selectors(rule: QualifiedRule) -> Iterator[list[Node]]:
    return (
        list(tokens) for is_comma, tokens in groupby(rule.prelude, lambda token: token == ",") if not is_comma
    )
