"""The zones of the bout games."""

from dataclasses import replace

from durak.games.core import zones as common

#: The attack cards in the order laid. What beat them is in a view's `beats`.
TABLE = replace(common.TABLE, look="pairs")
