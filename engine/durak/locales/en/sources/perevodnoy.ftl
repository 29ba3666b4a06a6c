note-perevodnoy-name =
    «Переводной» is the heading of an extra rule, and the compilation names the game in passing. The English name is a
    translation.
note-perevodnoy-alias = Pagat spells the Russian name in Latin letters.
