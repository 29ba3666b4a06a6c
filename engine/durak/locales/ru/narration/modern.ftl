## События

modern-lowest-trump = Младший козырь — { CARDS($cards) }, его показывает { $seat }.
modern-no-trumps = Козырей нет ни у кого.
modern-kept-quiet = Младшего козыря никто не объявляет.
modern-always-diamonds = Какую бы карту ни открыли, козыри — { SUIT($suit) }.
