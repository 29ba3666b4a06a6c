## Events

fofany-agreed-compulsory = In this game everyone must throw in.
fofany-agreed-voluntary = In this game nobody has to throw in.
