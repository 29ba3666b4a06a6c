## События

modern-lowest-trump = Младший козырь у { SEAT($seat, case: "gen") }: { CARDS($cards) }.
modern-no-trumps = Козырей нет ни у кого.
modern-kept-quiet = Младший козырь никто не показывает.
modern-always-diamonds = Какую бы карту ни открыли, козыри — { SUIT($suit) }.
