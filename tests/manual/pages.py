"""Reads the manual's pages as a user would: the files to save, the commands to type, the tables to consult."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
FENCE = re.compile(r"^(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def read(lang, name):
    return (ROOT / f"docs/{lang}/manual/{name}.md").read_text(encoding="utf-8")


def blocks(page, kind):
    return [body for _, language, body in FENCE.findall(page) if language == kind]


def files(page):
    """A block is a file if the paragraph before it is just its path and a colon."""
    return {path: body for path, _, body in FENCE.findall(page) if path}


def save_files(page, folder):
    for name, body in files(page).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(body, encoding="utf-8")


def session(page):
    """Each command of the console blocks, with the output shown for it."""
    entries = re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]
    return [tuple(entry.split("\n", 1)) for entry in entries]


def assert_shown(shown, printed):
    """Line breaks depend on the terminal's width, and `...` stands for whatever is left out."""
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
    assert re.fullmatch(pattern, " ".join(printed.split())), f"shown:\n{shown}\nprinted:\n{printed}"


def sections(page):
    """The text under each heading, by the heading's anchor."""
    _, *parts = re.split(r"^#+ .*\{ ?#([\w-]+) ?\}$", FENCE.sub("", page), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def rows(text):
    """The rows of a table without its header; each cell is the list of its code spans."""
    lines = [line for line in text.splitlines() if line.startswith("|")][2:]
    return [[re.findall(r"`([^`]+)`", cell) for cell in line.strip("|").split("|")] for line in lines]


def terms(text):
    """Everything that a table's first column names."""
    return {term for row in rows(text) for term in row[0]}
