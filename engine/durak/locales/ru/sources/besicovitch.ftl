note-besicovitch-name = Pagat описывает игру под именем Безиковича на странице о своих козырях.
note-besicovitch-russian = Русское название — наш перевод.
note-besicovitch-alias = По сведениям Pagat, под этим названием её напечатал Хьюберт Филлипс в The Pan Book of Card Games.
note-besicovitch-deal = Играют вдвоём, и у каждого своя козырная масть.
note-besicovitch-mirror = Карты сдающего в двух мастях определяют весь расклад, и он выходит зеркальным.
note-besicovitch-open = Карты обоих игроков открыты.
note-besicovitch-play = Играют как в свои козыри: бьют верхнюю карту и наваливают другую либо берут.
note-besicovitch-take = Кто не бьёт, тот берёт всю кучу.
