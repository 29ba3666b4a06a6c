note-podkidnoy-name = «Подкидной» is the heading of an extra rule. The English name is a translation.
note-podkidnoy-alias = Afinogenov's play has «подкидной дурак», and Pagat spells it in Latin letters.
