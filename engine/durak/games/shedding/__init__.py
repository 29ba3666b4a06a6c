"""Games on one pile in which suits do not matter, played from rows of face-up and face-down cards."""
