"""Each thing has one name on the site. docs/en/manual/translating.md lists the words that we use."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = ("docs/*/**/*.md", "replays/**/*.yaml", "engine/durak/locales/**/*.ftl")
#: These list what people may type, which is more than what we write.
TYPED = ("spellings.md", "search.ftl", "spellings.ftl")

#: A form that we do not use, a sample of it, and what to write instead.
BANNED = [
    (r"(за|весь|кажд\w+|одном|этом|перв\w+|последн\w+|конц\w+|отби\w+) заход\w*", "в этом заходе", "кон"),
    (r"козырный", "козырный туз", "козырной"),
    (r"черв(ы|ам|ами|ах)", "червы", "черви"),
    (r"докладыва\w+|долож(ить|ил|ив)", "докладывает", "докидывает"),
    (r"защит(а|ы|е|у|ой|ник\w*)|защища\w+", "карты защиты", "отбиваться; карты, которыми крыли"),
    (r"ходивш\w+|нападающ\w+|атакующ\w+", "ходивший", "ходящий; тот, кто ходил"),
    (r"сдач(а|и|е|у|ей)", "до сдачи", "раздача"),
    (r"(в|во) (\w+ )?кону", "во втором кону", "в коне"),
    (r"засвидетельствован\w*|свидетел[ья]", "со слов свидетеля", "по источнику"),
    (r"outside references?", "Outside references know it", "the reference's name"),
    (r"one witness|attested name", "name from one witness", "named in one source"),
    (r"(the|its) usual limit", "within the usual limit", "the number"),
]


@pytest.fixture(scope="module")
def texts():
    paths = [path for source in SOURCES for path in ROOT.glob(source) if path.name not in TYPED]
    assert len(paths) > 300
    return {path.relative_to(ROOT): " ".join(path.read_text("utf-8").lower().split()) for path in paths}


@pytest.mark.parametrize(("form", "sample", "instead"), BANNED, ids=range(len(BANNED)))
def test_no_page_note_or_message_has_a_form_that_we_do_not_use(texts, form, sample, instead):
    pattern = re.compile(rf"\b(?:{form})\b")
    assert pattern.search(sample.lower())
    found = [f"{path}: {each[0]}" for path, text in texts.items() for each in pattern.finditer(text)]
    assert not found, f"write instead: {instead}"
