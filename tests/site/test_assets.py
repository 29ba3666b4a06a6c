"""What is shipped of the scripts and styles."""

import gzip
import re
from pathlib import Path

import pytest
import tree_sitter
import tree_sitter_javascript

from durak.site.build.assets import Assets
from durak.site.build.minify import minify_script

DOCS = Path(__file__).parents[2] / "docs"


def assets(docs, files):
    for name, text in files.items():
        (docs / "assets" / name).parent.mkdir(parents=True, exist_ok=True)
        (docs / "assets" / name).write_text(text)
    return Assets(docs)


def test_the_shipped_viewer_is_at_most_20_kb_gzipped():
    viewer = [Assets(DOCS).shipped(f"assets/viewer/viewer.{kind}").encode() for kind in ("js", "css")]
    assert 5_000 < sum(len(gzip.compress(content)) for content in viewer) <= 20_000


def test_a_bundle_is_shipped_in_place_of_its_sources_in_the_order_listed(tmp_path):
    files = {
        "bundles.yaml": "all.js: [z/z.js, a.js]\nall.css: [z/z.css, a.css]\n",
        "z/z.js": "const z = 1; // No line break ends this file.",
        "a.js": "/** Adds. */\nwindow.a = z + 1;\n",
        "z/z.css": "z { top: 0 }",
        "a.css": "/* Last. */ a { top: 1px }",
        "alone.js": "let alone = 2;",
        "types.d.ts": "declare const z: number;",
    }
    assert assets(tmp_path, files).files() == {
        "assets/all.js": b"(()=>{const z=1;\nwindow.a=z+1;\n})();",
        "assets/all.css": b"z{top:0}a{top:1px}",
        "assets/alone.js": b"let alone=2;",
    }


def test_a_bundle_inside_another_keeps_its_own_names_and_is_shipped_only_there(tmp_path):
    files = {
        "bundles.yaml": "a.js: [z.js, a.js]\nb.js: [z.js]\nall.js: [a.js, b.js]\n",
        "z.js": "const z = 1;",
        "a.js": "window.a = z;",
    }
    built = assets(tmp_path, files)
    assert not built.faults
    assert built.files() == {
        "assets/all.js": b"(()=>{(()=>{const z=1;\nwindow.a=z;\n})();\n(()=>{const z=1;\n})();\n})();"
    }


@pytest.mark.parametrize(
    "listed", ["  - a.js\n  - b.js\n", "  - a.js\n  - [a.js]\n", "  - a.js\nall.js: []\n"]
)
def test_a_miswritten_bundle_is_a_fault_at_its_line(tmp_path, listed):
    [fault] = assets(tmp_path, {"bundles.yaml": f"all.js:\n{listed}", "a.js": ""}).faults
    assert (fault.path.name, fault.line) == ("bundles.yaml", 3)


@pytest.mark.parametrize(
    "literal",
    [
        "`a  b // c\n  /* d */`",
        "`a ${x ? `b  + c` : `  `} d`",
        "`${f({ a: 1 }, `b  + c`)}  ${'`'} \\` , `",
        "`${list.map((x) => { return `< ${x} >`; })}`",
        "'` a  b'",
        "/ ` \\/ /",
    ],
)
def test_a_literal_is_shipped_as_written(literal):
    assert minify_script(f"// A ` here.\nlet s = {literal} ;  f( `  ` );") == f"let s={literal};f(`  `);"


def syntax(script):
    """The script's tree as another parser than the minifier's sees it, with every token's text."""

    def walk(node):
        assert not node.has_error
        parts = [walk(child) for child in node.children if child.type != "comment"]
        return node.type, parts or node.text

    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_javascript.language()))
    return walk(parser.parse(script.encode()).root_node)


def test_every_script_is_the_same_program_once_minified():
    scripts = {path: path.read_text(encoding="utf-8") for path in DOCS.rglob("*.js")}
    assert scripts
    assert [path for path, script in scripts.items() if syntax(minify_script(script)) != syntax(script)] == []


def test_the_built_site_has_no_sources_or_type_declarations(site_dir):
    shipped = Assets(DOCS).files()
    assert {name: (site_dir / name).read_bytes() for name in shipped} == shipped
    assert not (site_dir / "assets/viewer").exists()
    assert [*site_dir.rglob("*.ts"), *site_dir.rglob("bundles.yaml")] == []


def test_no_style_draws_a_line_with_the_shorthand_that_safari_drops_before_26_2(site_dir):
    """It takes `text-decoration: underline`, but nothing that also gives a thickness, a style or a colour."""
    ours = [content.decode() for name, content in Assets(DOCS).files().items() if name.endswith(".css")]
    styles = "".join([*ours, (site_dir / "games/durak/index.html").read_text(encoding="utf-8")])
    values = set(re.findall(r"text-decoration: *([^;}!]+)", styles))
    assert values == {"none", "underline"}
