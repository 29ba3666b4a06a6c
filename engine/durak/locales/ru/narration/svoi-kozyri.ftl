## События

svoi-kozyri-owns = { $seat } получает свою козырную масть — { SUIT($suit) }.
svoi-kozyri-hands-over = { $seat } отдаёт { CARDS($cards, case: "acc") }, её получает { $other }.
