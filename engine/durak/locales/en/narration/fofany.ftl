## Events

fofany-agreed-compulsory = In this deal everyone must throw in.
fofany-agreed-voluntary = In this deal nobody has to throw in.
