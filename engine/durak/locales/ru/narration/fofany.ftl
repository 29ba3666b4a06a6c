## События

fofany-agreed-compulsory = Договорились подкидывать обязательно.
fofany-agreed-voluntary = Договорились подкидывать по желанию.
