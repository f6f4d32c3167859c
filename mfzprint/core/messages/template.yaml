not-element:
  en: [An element needs exactly one kind., "Start it with one of: {known}."]
  ru: [У элемента должен быть ровно один вид., "Начните его с одного из: {known}."]
children:
  en: [This element takes a list of children., 'Start each with "- ", and write properties beside the kind, not under it.']
  ru: [Этому элементу нужен список вложенных., "Начните каждый с «- », а свойства пишите рядом с видом элемента, не под ним."]
unknown-key:
  en: ['"{key}" is not a property here.', The manual's page on templates lists them.]
  ru: ["Свойства «{key}» здесь нет.", Свойства перечислены в руководстве по шаблонам.]
property:
  en: ['"{field}" cannot be "{value}".', The manual's page on templates says what it takes.]
  ru: ["«{field}» не может быть «{value}».", Допустимые значения есть в руководстве по шаблонам.]
loop:
  en: ['"for" needs a name and a list.', 'Write it like this: "for: card in cards".']
  ru: [В «for» нужны имя и список., "Пишите так: «for: card in cards»."]
arrow:
  en: ["Arrows are a list, and each end is an id and a side.", "Write them like [{{from: roll.bottom, to: dodge.top}}]. The sides are: {known}."]
  ru: ["Стрелки пишутся списком, а каждый конец — это id и сторона.", "Например: [{{from: roll.bottom, to: dodge.top}}]. Стороны: {known}."]
braces:
  en: ['This "{{{{" is not closed.', 'End the expression with "}}}}".']
  ru: ["Скобки «{{{{» не закрыты.", "Закончите выражение скобками «}}}}»."]
expression:
  en: ['"{source}" cannot be worked out: {reason}.', The manual's page on templates lists what expressions can do.]
  ru: ["Не удаётся вычислить «{source}»: {reason}.", Возможности выражений описаны в руководстве по шаблонам.]
unknown-name:
  en: ['There is no "{name}" in "{source}".', "There are: {known}."]
  ru: ["В «{source}» нет «{name}».", "Есть: {known}."]
placeholder:
  en: ['This text has no value "{name}" to put in.', "It has: {known}."]
  ru: ["Для этого текста нет значения «{name}».", "Есть: {known}."]
no-part:
  en: ['There is no part "{name}".', Parts are the files in templates/parts/.]
  ru: ["Части «{name}» нет.", Части — это файлы в templates/parts/.]
family:
  en: ['There is no font "{value}".', "Name a TTF file in content/, or one of: {known}."]
  ru: ["Шрифта «{value}» нет.", "Укажите файл TTF из content/ или один из шрифтов: {known}."]
too-deep:
  en: ["Parts use each other more than {most} deep, which is the limit.", Look for a part that uses itself.]
  ru: ["Части вложены глубже предела в {most} уровней.", "Поищите часть, которая использует саму себя."]
too-many-steps:
  en: ["This template makes too many elements and turns of loops: the limit is {most} on one face, and far fewer on each of many.", Shorten its loops.]
  ru: ["В шаблоне слишком много элементов и шагов циклов: предел — {most} на один макет и намного меньше на каждый, если их много.", Сократите циклы.]
too-large:
  en: [A template builds a value or a layout that is too large., Simplify it.]
  ru: [Шаблон строит слишком большое значение или макет., Упростите его.]
