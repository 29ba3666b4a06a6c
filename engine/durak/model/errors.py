"""The errors that the package raises on purpose. Each speaks both languages."""

from durak.model.text import Text


class DurakError(ValueError):
    """Base of every error that bad input can cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class UnreadableMove(DurakError):
    """The text is not a move (or a card, or a suit) in any game."""


class IllegalMove(DurakError):
    """The move can be read, but the rule whose id is `rule` forbids it here."""

    def __init__(self, text: Text, rule: str = "") -> None:
        super().__init__(text)
        self.rule = rule


class SetupError(DurakError):
    """No game can start like this. `where` is the path of keys and seat numbers to the faulty value."""

    def __init__(self, text: Text, *where: str | int) -> None:
        super().__init__(text)
        self.where = where
