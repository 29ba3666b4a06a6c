## Events

fofany-agreed-compulsory = Throwing in is agreed to be compulsory.
fofany-agreed-voluntary = Throwing in is agreed to be voluntary.
