## События

fofany-agreed-compulsory = В этой партии подкидывать обязаны все.
fofany-agreed-voluntary = В этой партии подкидывают по желанию.
