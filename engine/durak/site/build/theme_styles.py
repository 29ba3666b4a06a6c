"""Material's styles, without the rules and variables that no page of the site needs. That is most of them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from pathlib import Path

import tinycss2
from tinycss2.ast import AtRule, Node, QualifiedRule, SquareBracketsBlock

_BODY_TAG = re.compile(r"<body\b[^>]*>")
_CLASSES = re.compile(r"""\sclass=["']([^"']*)""")
#: Attributes of the body that no script changes, as a page or a selector writes them.
_SETTING = re.compile(r"""(?<![\w-])(dir|data-md-color-primary|data-md-color-accent)=["']?([\w-]+)""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)")
_DEFINITION = re.compile(r"""(?<=[{;])(--[\w-]+):(?:"[^"]*"|'[^']*'|[^;}"'])*;?""")


class ThemeStyles:
    def __init__(self) -> None:
        self._classes = {"js"}  # A script gives the page this one.
        self._settings: set[tuple[str, str]] = set()
        self._variables: set[str] = set()

    def add_page(self, markup: str) -> None:
        self._classes.update(" ".join(_CLASSES.findall(markup)).split())
        self._settings.update(_SETTING.findall("".join(_BODY_TAG.findall(markup))))
        self._variables.update(_VARIABLE.findall(markup))

    def files(self, site: Path) -> dict[str, bytes]:
        """What should replace the stylesheets that MkDocs has copied into the site. Ours must be there already."""
        styles = {path: path.read_text(encoding="utf-8") for path in site.glob("assets/**/*.css")}
        theme = {
            path.relative_to(site).as_posix(): styles.pop(path)
            for path in site.glob("assets/stylesheets/*.css")
        }
        return {name: kept.encode() for name, kept in self.pruned(theme, "".join(styles.values())).items()}

    def pruned(self, sheets: Mapping[str, str], our_styles: str = "") -> dict[str, str]:
        kept = {
            name: "".join(self._rules(tinycss2.parse_stylesheet(styles, skip_comments=True)))
            for name, styles in sheets.items()
        }
        used = _variables_needed("".join([*kept.values(), our_styles]), self._variables)
        return {
            name: _DEFINITION.sub(lambda found: found[0] if found[1] in used else "", styles)
            for name, styles in kept.items()
        }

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
        classes = {name.value for dot, name in pairwise(selector) if dot == "."}
        attributes = tinycss2.serialize(each for each in selector if isinstance(each, SquareBracketsBlock))
        return classes <= self._classes and self._settings.issuperset(_SETTING.findall(attributes))


def _variables_needed(styles: str, in_pages: set[str]) -> set[str]:
    """The variables that a property or a page reads, and those that their values read in turn."""
    definitions = list(_DEFINITION.finditer(styles))
    needed: set[str] = set()
    found = in_pages.union(_VARIABLE.findall(_DEFINITION.sub("", styles)))
    while found:
        needed |= found
        values = "".join(each[0] for each in definitions if each[1] in found)
        found = set(_VARIABLE.findall(values)) - needed
    return needed


def _selectors(rule: QualifiedRule) -> Iterator[list[Node]]:
    return (
        list(tokens) for is_comma, tokens in groupby(rule.prelude, lambda token: token == ",") if not is_comma
    )
