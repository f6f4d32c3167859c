empty:
  en: ['"{path}" has nothing to print: it has no shapes, or all of them are hidden.', "Open it in an editor, make the drawing visible, and save it again."]
  ru: ["В «{path}» нечего печатать: фигур нет или все они скрыты.", "Откройте файл в редакторе, сделайте рисунок видимым и сохраните заново."]
failed:
  en: ['"{path}" could not be drawn.', 'Save it again as "plain SVG", or use a PNG of it as a picture.']
  ru: ["Файл «{path}» не удалось нарисовать.", Пересохраните его как «простой SVG» или вставьте картинкой в формате PNG.]
outside:
  en: ['"{path}" links to "{name}" at line {line}, and an SVG file must hold all that it shows.', "Save it with its pictures embedded, not linked."]
  ru: ["Файл «{path}» в строке {line} ссылается на «{name}», а весь рисунок должен лежать в самом SVG.", "Сохраните его так, чтобы картинки были встроены, а не связаны."]
entity:
  en: ['"{path}" defines "{name}" at line {line} as an entity that is more than plain text.', 'Save it again as "plain SVG".']
  ru: ["В «{path}» в строке {line} сущность «{name}» ссылается на другую сущность или на файл.", Пересохраните его как «простой SVG».]
loop:
  en: ['In "{path}", the "{feature}" at line {line} refers to itself, or expands without end.', "Remove it, and save the file again."]
  ru: ["В «{path}» в строке {line} «{feature}» ссылается на себя или разрастается без конца.", Удалите этот элемент и сохраните файл заново.]
bitmap:
  en: ['A picture inside "{path}" is damaged, or is not a PNG, JPEG, GIF or WebP.', Embed it again as PNG or JPEG.]
  ru: ["Картинка внутри «{path}» повреждена или записана не в PNG, JPEG, GIF или WebP.", Встройте её заново в формате PNG или JPEG.]
letter:
  en: ['The text in "{path}" at line {line} has the character "{letter}", which the built-in fonts lack.', "Turn the text into paths in the editor (Object to Path, or Create Outlines)."]
  ru: ["В тексте файла «{path}» в строке {line} есть знак «{letter}», которого нет во встроенных шрифтах.", Переведите текст в кривые в редакторе («Оконтурить объект» или «Преобразовать в кривые»).]
number:
  en: ['In "{path}", the "{name}" at line {line} has a number too large to draw.', "Remove that shape, and save the file again."]
  ru: ["В «{path}» в строке {line} в «{name}» стоит слишком большое число.", Удалите эту фигуру и сохраните файл заново.]
too-big:
  en: ['"{path}" is larger than {most} MB once it is unpacked and its clones are counted.', "Simplify the drawing, or use a PNG of it as a picture."]
  ru: ["Файл «{path}» после распаковки и с учётом клонов больше {most} МБ.", Упростите рисунок или вставьте его картинкой в формате PNG.]
too-deep:
  en: ['"{path}" has groups, clones or masks nested more than {most} deep at line {line}.', "Ungroup the drawing, and save it again."]
  ru: ["В «{path}» в строке {line} вложенность групп, клонов или масок больше {most}.", Разгруппируйте рисунок и сохраните заново.]
too-many:
  en: ['"{path}" has more than {most} elements, counting every clone.', "Simplify the drawing, or use a PNG of it as a picture."]
  ru: ["В «{path}» больше {most} элементов, считая все клоны.", Упростите рисунок или вставьте его картинкой в формате PNG.]
too-many-rules:
  en: ['"{path}" has more than {most} CSS rules.', 'Save it again with its styles as "presentation attributes".']
  ru: ["В «{path}» больше {most} правил CSS.", "Пересохраните его, выбрав для стилей «атрибуты представления»."]
pixels:
  en: ['The pictures inside "{path}" have more than {most} megapixels, which is the limit.', Embed smaller copies.]
  ru: ["В картинках внутри «{path}» больше {most} мегапикселей, а это предел.", Встройте копии поменьше.]
heavy-filters:
  en: ['The filters in "{path}", such as blurs and shadows, are too many or too large to draw.', "Remove some, or use a PNG of the drawing as a picture."]
  ru: ["Фильтры в «{path}» (размытие, тени) слишком велики, или их слишком много.", Уберите часть фильтров или вставьте рисунок картинкой в формате PNG.]
ignored:
  en: ['"{path}" uses "{feature}" at line {line}, which will not print as a browser shows it.', 'Look at the result. If it is wrong, redraw that part with ordinary shapes, or use a PNG of the drawing as a picture.']
  ru: ["В «{path}» в строке {line} есть «{feature}»: на печати это выйдет не так, как в браузере.", "Проверьте результат. Если он не годится, перерисуйте эту часть обычными фигурами или вставьте рисунок картинкой в формате PNG."]
style-sheet:
  en: ['"{path}" takes styles from {name}, which is not read.', Save it with its styles inside it.]
  ru: ["Файл «{path}» берёт стили из {name}, а внешние стили не читаются.", Сохраните его со встроенными стилями.]
font:
  en: ['The text in "{path}" at line {line} asks for the font "{wanted}", and will print in {font}.', "To keep its look, turn the text into paths in the editor (Object to Path, or Create Outlines)."]
  ru: ["Текст в «{path}» в строке {line} набран шрифтом «{wanted}», а напечатается шрифтом {font}.", "Чтобы сохранить его вид, переведите текст в кривые в редакторе («Оконтурить объект» или «Преобразовать в кривые»)."]
flowed-text:
  en: ['"{path}" has flowed text (flowRoot) at line {line}, which only Inkscape shows. It will not print.', "In Inkscape, choose Text, then Convert to Text; or turn it into paths."]
  ru: ["В «{path}» в строке {line} есть текст в рамке (flowRoot). Его показывает только Inkscape, и на печать он не попадёт.", Выберите в Inkscape «Текст» → «Преобразовать в текст» или переведите его в кривые.]
animation:
  en: ['"{path}" has an animation at line {line}, and only one still of it can be printed.', "Look at the result, or take a version that does not move."]
  ru: ["В «{path}» в строке {line} есть анимация, а напечатать можно только один кадр.", Проверьте результат или возьмите вариант без анимации.]
filter:
  en: 'The parts of "{path}" that have a filter, such as a blur or a shadow, print as bitmaps (line {line}).'
  ru: "Части рисунка «{path}» с фильтрами (размытие, тени) печатаются растром (строка {line})."
