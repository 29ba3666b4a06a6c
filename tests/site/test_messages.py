"""The build's check of the message files finds each kind of fault, and says where it is."""

import pytest

from durak.model.text import Joined, Message
from durak.site.build.messages import check_messages

EN, RU, CODE, PAGE = "locales/en/a.ftl", "locales/ru/a.ftl", "code.py", "page.html"
SOUND = {
    EN: "hello = Hello, { $name }\nside =\n    .left = left\n    .right = right\nbye = Bye\n",
    RU: "hello = Привет, { $name }\nside =\n    .left = слева\n    .right = справа\nbye = Пока\n",
    CODE: 'Message("hello", name=name)\nMessage(f"side.{side}")\n',
    PAGE: '<p>\n{{ say("bye") }}\n',
}


@pytest.fixture
def faults(tmp_path, monkeypatch):
    """Checks a small engine after some edits: (file, old, new) replaces, and (file, new) appends."""
    monkeypatch.chdir(tmp_path)

    def check(*edits, declared=()):
        files = dict(SOUND)
        for name, *old, new in edits:
            assert not old or old[0] in files[name]
            files[name] = files[name].replace(old[0], new) if old else files.get(name, "") + new
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text.encode(errors="surrogateescape"))
        return sorted({str(fault) for fault in check_messages(tmp_path, declared)})

    return check


def test_our_own_messages_are_sound():
    assert [str(fault) for fault in check_messages()] == []


@pytest.mark.parametrize(
    ("edit", "start"),
    [
        ((RU, "Пока", "Пока }"), f"{RU}:5: this is not valid Fluent: Unbalanced closing brace"),
        (
            (RU, "Пока", "{ $n ->\n  [one] а\n}"),
            f"{RU}:7: this is not valid Fluent: Expected one of the variants",
        ),
        ((RU, "Пока", "\udcef\udcee"), f"{RU}:5: the file is not in UTF-8"),
        ((RU, "bye = Ещё\n"), f"{RU}:6: bye is already defined at {RU}:5"),
        (("locales/ru/b.ftl", "bye = Ещё\n"), f"locales/ru/b.ftl:1: bye is already defined at {RU}:5"),
        ((RU, ".right", ".left"), f"{RU}:4: side.left is already defined at {RU}:3"),
        ((RU, " Пока", ""), f"{RU}:5: the message is empty"),
        ((RU, " слева", ""), f"{RU}:3: the message is empty"),
        ((RU, "Пока", '{ " " }'), f"{RU}:5: bye is empty"),
        ((CODE, 'Message("helo")'), f"{CODE}:3: the message helo is used, but no language defines it"),
        ((CODE, 'Message("bye" if x else "later")'), f"{CODE}:3: the message later is used"),
        ((CODE, 'Message("side")'), f"{CODE}:3: the message side is used"),
        ((CODE, 'Message(f"bye.{how}")'), f"{CODE}:3: the message bye.* is used"),
        ((PAGE, '{{ say("side.top") }}'), f"{PAGE}:3: the message side.top is used"),
        ((RU, "bye = Пока\n", ""), f"{EN}:5: bye is missing from {RU}"),
        ((EN, "bye = Bye\n", ""), f"{RU}:5: bye is missing from {EN}"),
        ((RU, "    .left = слева\n", ""), f"{EN}:3: side.left is missing from {RU}"),
        ((RU, "side =\n    .left = слева\n    .right = справа\n", ""), f"{EN}:2: side is missing from {RU}"),
        ((RU, "-spare = лишний\n"), f"{RU}:6: nothing uses -spare"),
        ((RU, "$name", "SHOUT($name)"), f"{RU}:1: there is no function SHOUT; there are CARDS"),
        ((RU, "$name", 'CARDS($name, cas: "acc")'), f"{RU}:1: CARDS() does not take these arguments"),
        ((RU, "Пока", "\n  Пока,\n  { friend }"), f"{RU}:7: bye refers to friend, which"),
        ((RU, "Пока", "{ -word }"), f"{RU}:5: bye refers to -word, which"),
        ((RU, "Пока", "{ side.top }"), f"{RU}:5: bye refers to side.top, which"),
        ((RU, "Пока", "{ bye }"), f"{RU}:5: bye comes back to itself"),
        ((RU, ", { $name }", ""), f"{RU}:1: hello lacks $name, which it has at {EN}:1"),
        ((RU, "слева", "{ $hand }"), f"{RU}:3: side.left has $hand here, but not at {EN}:3"),
        ((RU, "слева", "{ hello }"), f"{RU}:3: side.left has $name here"),
        ((RU, "Пока", "{ $case }"), f"{RU}:5: bye is given no $case, nor any other variable"),
    ],
)
def test_a_fault_is_told_once_with_its_file_line_and_cause(faults, edit, start):
    (fault,) = faults(edit)
    assert fault.startswith(start)


def test_an_unused_message_or_attribute_is_told_in_each_language(faults):
    found = faults((CODE, 'f"side.{side}"', '"side.left"'), (PAGE, '{{ say("bye") }}', "bye"))
    assert [fault.partition(": delete")[0] for fault in found] == [
        f"{file}:{line}: nothing uses {name}"
        for file in (EN, RU)
        for line, name in ((4, "side.right"), (5, "bye"))
    ]


@pytest.mark.parametrize(
    "edit", [(CODE, "name=name", "who=name"), (PAGE, '{{ say("hello", who=1) }}')], ids=["code", "template"]
)
def test_a_variable_that_is_not_supplied(faults, edit):
    assert faults(edit) == [f"{file}:1: hello is given no $name, only $who" for file in (EN, RU)]


def test_a_third_language_is_held_to_the_same(faults):
    third = SOUND[EN].replace("bye = Bye\n", "")
    assert faults(("locales/uk/a.ftl", third)) == [f"{EN}:5: bye is missing from locales/uk/a.ftl"]


def test_declared_messages_are_used_and_needed_and_given_their_variables(faults):
    game = ("games/toy.py", 'Message(f"rule-{id}")\nRule("toy.take")\nRule("toy.lead")\n')
    rules = [(file, "rule-toy-take = { $most }\nrule-gone = x\n") for file in (EN, RU)]
    found = faults(game, *rules, declared=[Joined((Message("rule-toy-take"), Message("rule-toy-lead")))])
    assert [fault for fault in found if not fault.startswith(RU)] == [
        "games/toy.py:3: the message rule-toy-lead is used, but no language defines it; did you mean rule-toy-take?",
        f"{EN}:6: rule-toy-take is given no $most, nor any other variable",
        f"{EN}:7: nothing uses rule-gone: delete it, or correct its id",
    ]


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [(RU, "Пока", '{ -bye(form: "a") }\n-bye = { $form ->\n *[a] Пока\n}')],
        [(RU, "слева", "{ $case ->\n *[nom] слева\n}")],
        [(CODE, "name=name", "**values")],
        [(CODE, 'Message(f"side.{side}")', 'catalog(lang).attributes("side")')],
        [(CODE, 'Message(f"side.{side}")', ""), (PAGE, '{{ say("side." ~ side) }}')],
        [(PAGE, '{{ say("bye") }}', ""), (EN, "Hello", "{ bye }"), (RU, "Привет", "{ bye }")],
        [(RU, "hello", "\ufeffhello"), (RU, "\n", "\r\n")],
        [(RU, "\n", "\r")],
    ],
)
def test_what_is_no_fault(faults, edits):
    assert faults(*edits) == []


def test_an_edited_file_is_read_again(faults):
    assert faults((RU, "Пока", "}")) != []
    assert faults() == []
