### What people may type for cards, moves and the like: lists of words, with spaces between them.
### The lists of all languages are read at once, without regard to case or to the dots of ё; {""} is an empty list.
### Add words freely, but remove none, since files that use them must still open. No word may mean two things.
### The words for the moves themselves are the `.spellings` of the verb-… messages.

## Cards. The signs ♠ ♣ ♦ ♥ and the ranks 2 to 10, J, Q, K and A need no entry.

# Among the shortest are look-alikes: the letter О for a zero, З for a three, А for the Latin ace.
spelling-rank =
    .two = двойка двойку двойкой двойки двойке двойкою два
    .three = тройка тройку тройкой тройки тройке тройкою три з
    .four = четвёрка четвёрку четвёркой четвёрки четвёрке четвёркою четыре
    .five = пятёрка пятёрку пятёркой пятёрки пятёрке пятёркою пять
    .six = шестёрка шестёрку шестёркой шестёрки шестёрке шестёркою шесть
    .seven = семёрка семёрку семёркой семёрки семёрке семёркою семь
    .eight = восьмёрка восьмёрку восьмёркой восьмёрки восьмёрке восьмёркою восемь
    .nine = девятка девятку девяткой девятки девятке девяткою девять
    .ten = десятка десятку десяткой десятки десятке десяткою десять 1о
    .jack = валет валета валетом валету валете вальта вальту вальтом вальте в
    .queen = дама даму дамой дамы даме дамою д
    .king = король короля королём королю короле к
    .ace = туз туза тузом тузу тузе т а
    .joker = джокер джокера джокером джокеру джокере

# Those words of spelling-rank whose case tells the card that is beaten from the card that beats it, as in
# «бьёт шестёрку восьмёркой».
spelling-case =
    .beaten =
        вальта двойку тройку четвёрку пятёрку шестёрку семёрку восьмёрку девятку десятку валета даму короля
        туза джокера
    .beating =
        двойкой двойкою тройкой тройкою четвёркой четвёркою пятёркой пятёркою шестёркой шестёркою семёркой
        семёркою восьмёркой восьмёркою девяткой девяткою десяткой десяткою валетом вальтом дамой дамою королём
        тузом джокером

# Two letters or more.
spelling-suit =
    .spades =
        вини виней пик пика пикы пики пику пике пикой пикей пикам пикям пиками пикями пиках пикях виновый
        виновой виновая виновую винового виновому виновым виновом виновою пиковый пиковой пиковая пиковую
        пикового пиковому пиковым пиковом пиковою
    .clubs =
        креста кресты крести кресту кресте крестой крестей крестам крестям крестами крестями крестах крестях
        треф трефа трефы трефи трефу трефе трефой трефей трефам трефям трефами трефями трефах трефях крестовый
        крестовой крестовая крестовую крестового крестовому крестовым крестовом крестовою трефовый трефовой
        трефовая трефовую трефового трефовому трефовым трефовом трефовою
    .diamonds =
        бубен бубён буба бубы буби бубу бубе бубой бубей бубам бубям бубами бубями бубах бубях бубна бубны
        бубни бубну бубне бубной бубней бубнам бубням бубнами бубнями бубнах бубнях бубновый бубновой бубновая
        бубновую бубнового бубновому бубновым бубновом бубновою
    .hearts =
        черв черва червы черви черву черве червой червей червам червям червами червями червах червях чирв
        чирва чирвы чирви чирву чирве чирвой чирвей чирвам чирвям чирвами чирвями чирвах чирвях червовый
        червовой червовая червовую червового червовому червовым червовом червовою червонный червонной
        червонная червонную червонного червонному червонным червонном червонною чирвовый чирвовой чирвовая
        чирвовую чирвового чирвовому чирвовым чирвовом чирвовою

# One letter, after the rank. It may be a rank's letter too, since its place tells which is meant.
spelling-suit-letter =
    .spades = п
    .clubs = т к
    .diamonds = б
    .hearts = ч

# Letters of this alphabet that look like a suit's letter in another.
spelling-suit-look-alike =
    .spades = {""}
    .clubs = с
    .diamonds = {""}
    .hearts = н

# Of a joker.
spelling-colour =
    .red = красный красной красная красную красного красному красным красном красною
    .black = чёрный чёрной чёрная чёрную чёрного чёрному чёрным чёрном чёрною

# Words that may stand among cards and name none.
spelling-aside =
    .filler = {""}
    .and = и
    .trump = козырный козырной козырная козырную козырного козырному козырным козырном козырною

# Skipped before a rank in words, as in “a queen of clubs”.
spelling-article = {""}

## Moves.

# As in “beat 6♣ with 8♣” and «ходит с шестёрки треф».
spelling-particle =
    .with = {""}
    .from = с со

## Values in a file.

spelling-flag =
    .true = да
    .false = нет

# No cards, or no seat.
spelling-nothing = нет никто

# Seats with these names or letters are shown in the reader's language, by seat-names.ftl.
spelling-compass =
    .north = север
    .east = восток
    .south = юг
    .west = запад

spelling-compass-letter =
    .north = с
    .east = в
    .south = ю
    .west = з
