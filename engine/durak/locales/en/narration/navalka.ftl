## Events

navalka-asked = { $seat } has no trump, and may decline to play.
navalka-plays-on = { $seat } will play anyway.
navalka-declines = { $seat } shows a hand with no trump and declines to play. Nobody wins or loses.
