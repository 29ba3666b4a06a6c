## Refusals

s-par-no-pairs = These cards do not make up a lead.
