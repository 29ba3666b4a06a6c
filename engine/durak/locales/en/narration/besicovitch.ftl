## Events

besicovitch-mirrored = { $seat } deals, and sorts the cards so that { $other }'s hand mirrors the dealer's.
