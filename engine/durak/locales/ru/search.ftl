### Search: what its list says, and what it must know of the language.

# The browser fills $count in later, so it cannot choose a plural form.
search-list =
    .found = Найдено: { $count }
    .more = Показать ещё (осталось { $count })
    .others = других страниц с тем же текстом: { $count }
    .none = Ничего не нашлось. Попробуйте запрос покороче.

# Words that a passage need not have to be found, in every form, with spaces between them.
search-minor-words =
    в во на с со к ко у о об от из за по для при про и а но или ли же бы если то
    я мне меня мы нам вы он она они его её их это этот такое такой значит есть быть бывает будет
    кто кого кому что чем как какой какая какие каких когда где почему зачем можно нужно надо делать
    правило правила правил игра игры игре игру играть играют играет сколько карта карты карт карту картами

# Words that people use for one thing: commas between the groups, spaces within them. One form of a word is
# enough if the others differ only in their endings.
search-synonyms =
    колода талон прикуп, отбой бита бито сброс, кон отбой раунд ход,
    ход ходить заход пойти, ходить начинать начинает, ходящий атакующий нападающий,
    отбиваться отбиться отбивающийся защита защищаться, бить бьёт бьётся побить крыть кроет покрыть,
    взять взял берёт беру брать забирать принять, подкинуть подкидывать подбросить подбрасывать докинуть докидывать,
    перевод перевести переводить, добор добирать добрать, раздача раздавать раздают сдавать сдают сдача,
    обязательно обязан должен, выиграть выигрывать победитель победа, проиграть проигравший, команда напарник партнёр,
    крести трефы, пики вини, черви червы, бубны буби, валет вальт, младший меньший наименьший,
    тактика стратегия советы хитрости, история происхождение,
    2 два вдвоём, 3 три трое втроём, 4 четыре четверо вчетвером, 5 пять, 6 шесть

# What people type when they want a whole page, with commas between the phrases. An attribute is the name of
# the page's file. The games' names need no entry.
search-page-names =
    .index = правила
    .start = как играть, как играть в дурака, научиться играть в дурака, дурак для начинающих, для новичков, обучение
    .play = играть онлайн, играть в дурака онлайн, играть с компьютером, бот
    .tactics = как выиграть, как выиграть в дурака, тактика в дураке
    .history = история дурака
    .glossary = термины, глоссарий
    .compare = чем отличаются игры, виды дурака, разновидности дурака, сколько игроков, число игроков

# Replacements that bring all the spellings of a name in Latin letters to one. Those of every language are made,
# in the order written, and the English ones last. A language with another alphabet lists its letters here.
search-latin =
    а=a б=b в=v г=g д=d е=e ж=zh з=z и=i й=y к=k л=l м=m н=n о=o п=p р=r с=s т=t у=u ф=f х=kh ц=ts ч=ch ш=sh
    щ=shch ъ= ы=y ь= э=e ю=yu я=ya
