## Events

modern-lowest-trump = { $seat } holds the lowest trump, { CARDS($cards) }.
modern-no-trumps = Nobody holds a trump.
modern-kept-quiet = Nobody shows the lowest trump.
modern-always-diamonds = Whatever card is turned, { SUIT($suit) } are trumps.
