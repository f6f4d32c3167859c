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
  ru: ["В свойстве «{field}» не может стоять «{value}».", Допустимые значения есть в руководстве по шаблонам.]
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
no-value: {en: 'there is no value called "{name}"', ru: "значения «{name}» нет"}
syntax: {en: it is not written as one whole expression, ru: это не одно законченное выражение}
zero: {en: it divides by zero, ru: в нём есть деление на ноль}
no-item: {en: it asks for an item that the list does not have, ru: в списке нет такого пункта}
mismatch: {en: "it uses a value of the wrong kind, such as a text for a number", ru: "встретилось значение не того вида, например текст вместо числа"}
not-a-number: {en: arithmetic takes only numbers below a billion, ru: считать можно только с числами меньше миллиарда}
not-a-colour: {en: '"{value}" is not a colour code', ru: "«{value}» — не код цвета"}
not-printable: {en: "only a text or a number can be printed, not a list, a set of fields or a yes/no value", ru: "напечатать можно текст или число, но не список, не набор полей и не «да/нет»"}
long-range: {en: "its range has more than {most} numbers", ru: "в диапазоне больше {most} чисел"}
long-expression: {en: "it has more than {most} letters", ru: "в нём больше {most} знаков"}
long-result: {en: its result is too long, ru: результат слишком длинный}
tilde: {en: 'instead of a ~ b, write "{{{{ a }}}}{{{{ b }}}}"', ru: "вместо a ~ b пишите «{{{{ a }}}}{{{{ b }}}}»"}
no-filter: {en: 'there is no filter "{name}", only {known}', ru: "фильтра «{name}» нет, есть только {known}"}
list-of-variables: {en: a list with variables in it must be written as a YAML list, ru: список с переменными пишется как список YAML}
no-word: {en: 'words/{language}.yaml has no text "{key}"', ru: "в words/{language}.yaml нет текста «{key}»"}
unfit-value: {en: one of them is of the wrong kind, ru: одно из них не того вида}
part:
  en: ['The part "{name}" cannot use the values that it is given here: {reason}.', '"mfzprint init --templates" copies the parts; each lists its values under "takes".']
  ru: ["Части «{name}» не подходят переданные здесь значения: {reason}.", "Команда «mfzprint init --templates» скопирует части в проект; значения каждой перечислены в «takes»."]
part-plain:
  en: ['The part "{name}" cannot use the values that it is given here: {reason}.', 'Open that part under Files: it lists its values under "takes".']
  ru: ["Части «{name}» не подходят переданные здесь значения: {reason}.", "Откройте эту часть в разделе «Файлы»: её значения перечислены в «takes»."]
not-taken:
  en: ['A built-in template gives this part "{name}", which it does not take.', 'Add "{name}" under "takes", or delete this file to use the built-in part.']
  ru: ["Встроенный шаблон передаёт этой части «{name}», а она такого не принимает.", "Добавьте «{name}» в «takes» или удалите этот файл, чтобы вернуть встроенную часть."]
words:
  en: ["A text for the sheets cannot be made: {reason}.", "Add it here, or delete your own version of it to use the built-in one."]
  ru: ["Не удаётся составить текст для листов: {reason}.", "Добавьте его сюда или удалите свой вариант, чтобы вернуть встроенный."]
unused:
  en: [Nothing uses this file., 'To replace a built-in template, give it the same name and folder. If it is your own, put "#" before its name.']
  ru: [Этот файл нигде не используется., "Чтобы заменить встроенный шаблон, дайте файлу то же имя и папку. Если это черновик, поставьте «#» перед именем."]
unused-key:
  en: ['Nothing uses "{key}".', "Correct its spelling, or delete it."]
  ru: ["«{key}» нигде не используется.", Исправьте написание или удалите эту строку.]
hidden:
  en: ["This file is not read, since {other} is there too.", Keep one of them.]
  ru: ["Этот файл не читается, потому что рядом есть {other}.", Оставьте один из двух.]
unknown-name:
  en: ['There is no "{name}" in "{source}".', "There are: {known}."]
  ru: ["В выражении «{source}» неизвестное имя «{name}».", "Есть имена: {known}."]
placeholder:
  en: ['This text has no value "{name}" to put in.', "It has: {known}."]
  ru: ["Для этого текста нет значения «{name}».", "Есть: {known}."]
no-part:
  en: ['There is no part "{name}".', Parts are the files in templates/parts/.]
  ru: ["Части «{name}» нет.", Части — это файлы в templates/parts/.]
family:
  en: ['There is no font "{value}".', "Name a font file in content/, or one of: {known}."]
  ru: ["Шрифта «{value}» нет.", "Укажите файл шрифта из content/ или один из шрифтов: {known}."]
too-deep:
  en: ["Parts use each other more than {most} deep, which is the limit.", Look for a part that uses itself.]
  ru: ["Части вложены друг в друга слишком глубоко: предел — {most}.", "Поищите часть, которая использует саму себя."]
too-many-steps:
  en: ["This template makes too many elements and turns of loops: the limit is {most} on one face, and far fewer on each of many.", Shorten its loops.]
  ru: ["В шаблоне слишком много элементов и шагов циклов: предел — {most} на один макет и намного меньше на каждый, если их много.", Сократите циклы.]
too-large:
  en: [A template builds a value or a layout that is too large., Simplify it.]
  ru: [Шаблон строит слишком большое значение или макет., Упростите его.]
unaware:
  en: ['This template does not use "{name}", so that is not printed.', "Add it. If this is an older copy of a built-in template, you can delete it instead."]
  ru: ["В этом шаблоне нет «{name}», поэтому эти данные не печатаются.", "Добавьте это в шаблон. Если он — старая копия встроенного, его можно просто удалить."]
unused-by-sets:
  en: [No set uses this template., 'In the settings, give a set "template: {name}".']
  ru: [Ни один набор не использует этот шаблон., "В настройках набора укажите «Шаблон: {name}»."]
hides-theme:
  en: ['This file repeats {count} settings of the standard look, and they override those of the look "{look}".', Keep only the lines that you changed.]
  ru: ["В этом файле повторены настройки обычного оформления ({count}), и они перекрывают оформление «{look}».", "Оставьте только те строки, которые вы меняли."]
hides-look:
  en: 'In {place}, your own copies take the place of files of the look "{look}": {names}. Delete those that you did not mean to change.'
  ru: "В {place} ваши копии заменяют файлы оформления «{look}»: {names}. Удалите те, которые вы не собирались менять."
