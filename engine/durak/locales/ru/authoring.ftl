### Why a tool for authors gives up. $rule is a rule's id.

## durak reconstruct. Cards and suits are as a file spells them.

authoring-impossible = Невозможно ни при каком раскладе.
authoring-not-in-pack = В колоде этой игры нет таких карт или их меньше: { $cards }.
authoring-too-many-open = В раскладе больше карт — всего или одного достоинства, — чем в колоде этой игры.
authoring-no-such-rank = В колоде этой игры нет карт достоинства { $rank }.
authoring-never-beats = { $card } не бьёт { $target } ни при каких козырях, возможных в этой записи.
# $lines are those of the earlier beats that settled the trumps, or "none".
authoring-trumps-clash =
    { $card } бьёт { $target }, только если козыри — { $needed }, а они должны быть { $possible }
    { $lines ->
        [none] по условию.
       *[other] (см. строку { $lines }).
    }
# The fault of that attempt follows.
authoring-no-start =
    Не нашлось расклада, при котором запись верна дальше этого места; это не значит, что его нет: увеличьте
    --effort или допишите начало. В самой удачной попытке:
authoring-start-does-not-fit =
    В такой файл не удаётся вписать расклад. Запишите каждый ключ на отдельной строке.

## durak fmt.

authoring-cannot-respell =
    Привести этот файл к единому написанию, не изменив смысла, не удаётся; он оставлен как есть.

## durak find.

authoring-no-example =
    Пример на правило { $rule } не найден (игроков: { $players }). Возможно, нужно другое число игроков; или
    увеличьте --effort.
# The custom's text follows.
authoring-custom = { $rule } — обычай, а не правило розыгрыша, поэтому показать его в записи нельзя:
