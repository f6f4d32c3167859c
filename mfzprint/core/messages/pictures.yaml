focus:
  en: ['"{value}" is not a point of a picture.', 'Write a side or a corner, such as "top" or "bottom left", or percents from the left and the top, such as "30 20".']
  ru: ["«{value}» — не точка на картинке.", "Напишите сторону или угол, например «сверху» или «снизу слева», либо проценты от левого и верхнего края, например «30 20»."]
not-a-card:
  en: ["This picture cannot take the place of everything else on its piece.", 'Use "crop" or "whole". "full" is for skills, weapons, items and sets.']
  ru: ["Эта картинка не может занять место всего остального.", "Выберите «обрезать» или «целиком». «На всю карту» бывает у скилов, оружия, предметов и наборов."]
no-file:
  en: ["This says how to place a picture, and names none.", "Name the picture's file, or leave this empty."]
  ru: ["Здесь сказано, как поставить картинку, а самой картинки нет.", Укажите её файл или оставьте поле пустым.]
one-way-back:
  en: "The deck's back is not the same upside down, so a player can mark a card by turning it round. Have decks turned one way before a draw, or use a picture that has no top."
  ru: "Рубашка колоды вверх ногами выглядит иначе, поэтому карту можно пометить, развернув её. Перед вытягиванием выравнивайте колоду или возьмите картинку без верха и низа."
dark-faces:
  en: "Some cards of the blind deck are all picture, and may show through thin paper. Use card stock or opaque sleeves."
  ru: "Часть карт слепой колоды целиком занята картинкой и может просвечивать на тонкой бумаге. Возьмите картон или непрозрачные протекторы."
idle-back:
  en: ["This back is for a blind deck, and the project has none.", 'To give a set a back, write "back" among its options under "sets".']
  ru: ["Эта рубашка нужна слепой колоде, а её в проекте нет.", "Оборот набора задаётся в его настройках, в разделе «Наборы» (sets)."]
idle-logo:
  en: "The logo is on none of these pieces: only badges, banknotes, tents, letters, pages and backs with a text have a place for it."
  ru: "Логотип нигде не напечатан: место для него есть только на бейджах, купюрах, табличках, письмах, страницах и оборотах с текстом."
catalogue:
  en: "The catalogue of icons is in {path}."
  ru: "Каталог значков: {path}."
none-found:
  en: 'No icon has "{word}" in a name. Run "mfzprint icons" to see them all.'
  ru: "Значков со словом «{word}» в названии нет. Все значки покажет «mfzprint icons»."
