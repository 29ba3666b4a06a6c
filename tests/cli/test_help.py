"""`--help` and complaints about a wrong call follow `--lang`."""

import argparse
import re

import pytest

from durak.cli import _commands

COMMANDS = ["", *_commands("en").subparsers.choices]


@pytest.mark.parametrize("command", COMMANDS)
def test_russian_help_has_no_english_sentence_left(durak, command):
    status, said = durak(*command.split(), "--help", "--lang", "ru")
    assert (status, said.split()[:2]) == (0, ["вызов:", "durak"])
    assert not re.findall(r"\b(?:the|an?|of|or|default|arguments|FILE|GAME|PATH)\b", said)


@pytest.mark.parametrize(
    "line", ["--lang ru check -h", "check --lang ru -h", "check -h --lang=RU", "--lang en check -h --la ru"]
)
def test_the_last_lang_counts_wherever_it_stands(durak, line):
    assert "файл записи или папка" in durak(*line.split())[1]


@pytest.mark.parametrize(
    ("line", "english", "russian"),
    [
        ("check", "error: the following arguments are required: PATH", "ошибка: не хватает аргументов: ПУТЬ"),
        ("check gone", "argument PATH: gone: no such file", "аргумент ПУТЬ: gone: нет такого файла"),
        ("check 100%s", "100%s: no such file", "100%s: нет такого файла"),
        ("dance", "invalid choice: 'dance'", "значения 'dance' нет"),
        ("schema x", "unrecognized arguments: x", "неизвестные аргументы: x"),
        ("games --json=1", "ignored explicit argument '1'", "значение '1' здесь не нужно"),
        ("play durak --seed", "expected one argument", "нужно значение"),
        ("play durak --seed x", "invalid int value: 'x'", "значение 'x' не годится"),
        ("play durak --s 1", "ambiguous option: --s", "сокращение --s подходит"),
        ("play durak --option x", "“x” is not NAME=VALUE", "нужно ИМЯ=ЗНАЧЕНИЕ"),
        ("reconstruct a -o b --in-place", "not allowed with argument -o", "вместе с -o"),
        ("serve --port 0", "0 is not a number from 1", "от 1 до 65535, а не 0"),
    ],
)
def test_a_wrong_call_is_explained_in_each_language(durak, line, english, russian):
    for lang, cause in (("ru", russian), ("en", english)):
        status, said = durak("--lang", lang, *line.split())
        assert status == 2
        assert cause in said


@pytest.mark.parametrize(
    ("line", "cause"), [("--lang xx", "invalid choice: 'xx'"), ("--lang", "expected one")]
)
def test_a_wrong_language_is_refused_in_english(durak, line, cause):
    status, said = durak("games", *line.split())
    assert status == 2
    assert cause in said


def test_another_parser_in_the_same_program_stays_english(durak):
    durak("--lang", "ru", "--help")
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")
