### Places where cards lie.

zone-hands = hand
zone-table = on the table
zone-stock = stock
zone-discard = discard
zone-stocks = own stock
zone-up = face up
zone-down = face down
zone-reserve = reserve
