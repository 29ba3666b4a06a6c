"""Between the engine and people: loads the messages, narrates events, and reads cards and moves as typed."""

from collections.abc import Mapping


def format_message(lang: str, message_id: str, arguments: Mapping[str, object]) -> str:
    # Importing Fluent takes longer than the rest of the package, and a program that only plays needs no words.
    from durak.language.catalog import catalog

    return catalog(lang).format(message_id, arguments)
