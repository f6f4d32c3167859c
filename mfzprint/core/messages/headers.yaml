# What a table's columns, and a list's file or tab, may be called. "init" writes the first name.
# Letter case, spaces and punctuation do not count.
id: {en: id, ru: id|ид|идентификатор|код}
name: {en: name|title, ru: Название|Имя}
text: {en: text|description, ru: Текст|Описание}
icon: {en: icon, ru: Значок|Иконка}
image: {en: image|picture|photo|portrait, ru: Картинка|Изображение|Фото|Портрет}
player: {en: player, ru: Игрок}
colour: {en: colour|color, ru: Цвет}
en: {en: en|eng|english, ru: en|англ|английский}
ru: {en: ru|rus|russian, ru: ru|рус|русский}

# A column that is skipped without a warning, and the word that starts a row of sums.
notes: {en: notes|note|comment|comments, ru: Заметки|Заметка|Примечание|Примечания|Комментарий|Комментарии}
total: {en: total|totals|sum|grand total, ru: Итого|Итог|Всего|Сумма}
