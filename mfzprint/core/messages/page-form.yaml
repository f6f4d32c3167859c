form: {en: Form, ru: Форма}
unnamed: {en: No name yet, ru: Пока без названия}
previous: {en: Previous in the list, ru: Предыдущая запись}
next: {en: Next in the list, ru: Следующая запись}
in-list: {en: Show in its list, ru: Показать в списке}
gone: {en: This row is no longer in the list., ru: Этой строки больше нет в списке.}
source: {en: What to change, ru: Что изменить}
more: {en: More, ru: Ещё}
translation: {en: In the other language, ru: На другом языке}
filled: {en: "filled: {count}", ru: "заполнено: {count}"}
new: {en: New entry, ru: Новая запись}
built-in: {en: Built-in fonts, ru: Встроенные шрифты}
usual: {en: "As usual: {value}", ru: "Как обычно: {value}"}
other: {en: Something else…, ru: Другое…}
add: {en: Add…, ru: Добавить…}
remove: {en: "Remove: {name}", ru: "Убрать: {name}"}
no-colour: {en: The usual colour, ru: Обычный цвет}
any-colour: {en: Any other colour, ru: Любой другой цвет}
choose: {en: Choose…, ru: Выбрать…}
choose-or-drop: {en: "Choose, or drop a file here", ru: Выберите или перетащите файл}
find-icon: {en: "Sword, potion, wolf…", ru: "Меч, зелье, волк…"}
no-icon:
  en: No icon has that name. You can add one of your own, as an SVG file.
  ru: Такого значка нет. Можно добавить свой, в формате SVG.
own-icon: {en: My own icon (SVG)…, ru: Свой значок (SVG)…}
from-device: {en: Add a file…, ru: Добавить файл…}
no-picture: {en: The project has no pictures yet., ru: В проекте пока нет картинок.}
no-font: {en: The project has no fonts of its own yet., ru: В проекте пока нет своих шрифтов.}
or-picture: {en: Or a picture, ru: Или картинка}
