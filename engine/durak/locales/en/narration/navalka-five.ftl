## Events

navalka-five-cut = The cut makes { SUIT($suit) } trumps.
