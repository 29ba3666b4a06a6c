### `durak show`.

show-heading =
    .source = Источник: { $source }
    .position = Начальная позиция

# Откуда взят расклад, если он не придуман.
show-origin =
    .reconstructed = Расклад подобран нами
    .recorded = Запись партии

show-step =
    .side-line = Вариант.
    .refused = Так нельзя.
    .resume = Возвращаемся к партии.
    .resume-side-line = Возвращаемся к прежнему варианту.
