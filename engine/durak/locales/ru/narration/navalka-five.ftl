## События

navalka-five-cut = Колоду снимают: козыри — { SUIT($suit) }.
