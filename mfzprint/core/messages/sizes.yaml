decimal-point: {en: ".", ru: ","}
in-millimetres: {en: "{width} × {height} mm", ru: "{width} × {height} мм"}
in-inches: {en: "{width} × {height} in", ru: "{width} × {height}\""}
or-any-paper:
  en: or a width and a height from {low} to {high} mm, such as 210x330 or 4x6in
  ru: или ширина и высота от {low} до {high} мм, например 210x330 или 4x6in
unit:
  en: ['"{field}" cannot be measured in "{unit}".', "Write mm, cm or in. A number alone means millimetres."]
  ru: ["Для «{field}» не подходит единица «{unit}».", "Пишите мм, см или дюйм. Число без единицы — это миллиметры."]
no-unit:
  en: ['"{field}" cannot be {value}: a number alone means millimetres, and the least is {low} mm.', "Add the unit: {meant}."]
  ru: ["Для «{field}» не подходит значение {value}: число без единицы — это миллиметры, а нужно не меньше {low} мм.", "Допишите единицу: {meant}."]
bare-fraction:
  en: ['"{field}" cannot be {value}: a fraction needs a unit.', "Write {meant}."]
  ru: ["Для «{field}» не подходит значение {value}: после дроби нужна единица.", "Впишите {meant}."]
if-in: {en: "{value}in for inches", ru: "{value}in для дюймов"}
if-cm: {en: "{value}cm for centimetres", ru: "{value}см для сантиметров"}
date:
  en: ['"{field}" is a date, {value}. A spreadsheet makes one of 1/8 or 1.5.', "Type it again with its unit, such as 1/8 in or 1.5 mm."]
  ru: ["В поле «{field}» стоит дата {value}: таблица превращает в даты записи вроде 1/8 и 1.5.", "Впишите длину заново, с единицей: например, 1/8 дюйма или 1,5 мм."]

small-paper:
  en: ["{paper} paper is too small for {names}.", "Use larger paper, such as --paper a4{rest}"]
  ru: ["Бумага {paper} слишком мала для {names}.", "Возьмите бумагу побольше, например --paper a4{rest}"]
small-paper-plain:
  en: ["{paper} paper is too small for {names}.", "Choose larger paper, such as A4, under Print."]
  ru: ["Бумага {paper} слишком мала для {names}.", "Выберите в разделе «Печать» бумагу побольше, например A4."]
print-the-rest:
  en: ", or print only the rest: {only}"
  ru: ", или напечатайте только остальное: {only}"
no-test-sheet:
  en: ["The test sheet does not fit on {paper} paper, and its rulers cannot shrink.", "Test the printer with --paper a4 or --paper letter."]
  ru: ["Пробный лист не помещается на бумагу {paper}, а уменьшать его линейки нельзя.", "Проверьте принтер с --paper a4 или --paper letter."]
no-cover:
  en: ["{paper} paper is too small for the cover page of kit.pdf.", "Use larger paper, such as --paper a5, or separate files: --no-one-file."]
  ru: ["Бумага {paper} слишком мала для первой страницы kit.pdf.", "Возьмите бумагу побольше, например --paper a5, или отдельные файлы: --no-one-file."]
too-many-pixels:
  en: "At {dpi} dpi, a picture of {name} would have more than {most} megapixels, which is the limit. Use --dpi {highest} or less, or choose other documents with --only."
  ru: "При {dpi} точках на дюйм в картинке из {name} вышло бы больше {most} мегапикселей, а это предел. Укажите --dpi {highest} или меньше либо выберите другие документы через --only."
no-test-sheet-plain:
  en: ["The test sheet does not fit on {paper} paper, and its rulers cannot shrink.", "Choose A4 or Letter while you test the printer."]
  ru: ["Пробный лист не помещается на бумагу {paper}, а уменьшать его линейки нельзя.", "На время проверки принтера выберите A4 или Letter."]
no-cover-plain:
  en: ["{paper} paper is too small for the cover page of one PDF.", "Choose A5 or larger, or download all documents separately."]
  ru: ["Бумага {paper} слишком мала для первой страницы общего PDF.", "Выберите A5 или больше либо скачайте документы по отдельности."]
