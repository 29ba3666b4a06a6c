### The words round citations.

## Marks: where one clause of a rule, or a name, comes from

cite-mark =
    .source = по источнику
    .outside = по другому описанию
    .program = встречается в программах
    .reading = наше прочтение
    .untraced = источник не установлен
    .assumed = само собой разумеется
    .coined = название выбрали мы

## Places in a work

cite-place =
    .section = § { $number }
# $section is a section's name or number. $numbers is one number or, if $several, a range.
cite-within =
    .paragraph =
        { $section }, { $several ->
           *[other] абз.
        } { $numbers }
    .sentence =
        { $section }, { $several ->
            [true] предложения
           *[false] предложение
        } { $numbers }

## The bibliography's headings

cite-kind =
    .text = Три текста
    .reference = Другие описания
    .catalogue = Каталоги
    .program = Программы
    .literature = Художественная литература
    .other = Прочее
    .unseen = Чего мы не видели

## For an author

cite-fault = { $file }:{ $line }: { $cause }
cite-no-work = в библиографии нет записи { $work }.
cite-no-section = в { $work } нет места { $locator }; разделы: { $known }
cite-beyond-section =
    в { $work } нет места { $locator }: { $length ->
        [0] внутри { $section } ничего не нумеруется
       *[other] внутри { $section } номера идут от 1 до { $length }
    }
cite-no-locator = укажите через пробел место в { $work }: { $known }
cite-inexact = { $written } — слишком неточно для утверждения: укажите раздел и, через точку, абзац или предложение
cite-unseen = { $work } мы не видели и не можем знать, что там сказано
cite-needs-key = здесь не хватает { $key }
cite-one-kind = у положения должен быть ровно один ключ из этих: { $kinds }
cite-note-twice = { $kind } уже называет примечание; отдельное note бывает только у прочтения
cite-no-clauses = список положений пуст
cite-file-unused = игры с таким именем нет, и ни одна игра не включает этот файл
cite-unknown-id = ни в одной игре, читающей этот файл, нет правила или названия { $name }
cite-unknown-option = ни в одной игре, читающей этот файл, нет настройки { $name }
cite-unknown-value = у настройки { $name } нет значения { $value }; есть такие: { $known }
cite-timeline-uncited =
    в этой записи хронологии нет ссылки на место в работе: вызовите cite или mention с работой и местом (whole
    годится только для работы без разделов)
cite-work-uncited = на { $work } нет ни одной ссылки: сошлитесь на эту работу или удалите её
cite-game-uncited = у игры { $game } нет файла ссылок на источники: создайте его
cite-name-uncited = у названия { $name } нет ссылки на источник: добавьте её в names
cite-rule-uncited = у правила { $rule } нет ссылки на источник: добавьте её в rules
cite-wording-uncited = в игре { $game } при { $setting } не действует ни одно положение правила { $rule }
cite-value-uncited = в игре { $game } { $setting } меняет правило { $rule }, так что одно из его положений должно назвать это значение в when
