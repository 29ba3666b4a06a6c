## Events

besicovitch-mirrored = { $seat } deals, and sorts the cards so that { $other }'s hand mirrors the dealer's.
besicovitch-face-up = Both hands are laid face up.
