note-besicovitch-name = Pagat describes it under Besicovitch's name, on the page about Own Trumps.
note-besicovitch-russian = The Russian name, «Игра Безиковича», is our own translation.
note-besicovitch-alias = Hubert Phillips printed it under this name in The Pan Book of Card Games, as Pagat reports.
note-besicovitch-deal = Two play, each with a trump suit of their own.
note-besicovitch-mirror = The dealer's cards in two suits settle both hands, which mirror each other.
note-besicovitch-open = Both hands are face up.
note-besicovitch-play = The play is that of Own Trumps: beat the top card and add another, or take.
note-besicovitch-take = Whoever does not beat takes the whole pile.
