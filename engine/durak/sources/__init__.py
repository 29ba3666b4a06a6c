"""Where every statement comes from: the bibliography, and each game's citations of it. Both are YAML files here."""
