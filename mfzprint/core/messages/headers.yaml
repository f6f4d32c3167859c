# What fields, as keys or as columns, and files or tabs may be called. The first name is the one
# that "init" writes and that messages use.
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

# What is skipped without a warning, and the word that starts a row of sums.
notes: {en: notes|note|comment|comments|readme|license|licence, ru: Заметки|Заметка|Примечание|Примечания|Комментарий|Комментарии}
# Real words that are one slip away from those for notes.
not_notes: {en: votes|nodes|noses|motes|rotes|totes|licenses|licences|commend|commends, ru: Заметна|Заметно|Заметны}
# Words that may have been meant to hide something.
secrecy: {en: secret|hidden|is secret|is hidden, ru: Тайна|Тайная|Тайный|Тайно|Секрет|Секретная|Секретный|Секретно|Скрыт|Скрыта|Скрытая|Скрытый|Скрыто}
# What an owner's cell says to give one to each.
everyone: {en: everyone|everybody|all, ru: все|всем|у всех|каждому|у каждого}
total: {en: total|totals|sum|grand total, ru: Итого|Итог|Всего|Сумма}

# game.yaml
file.rules: {en: rules, ru: Правила}
format: {en: format, ru: Формат}
title: {en: title, ru: Название|Заголовок}
language: {en: language, ru: Язык}
encoding: {en: encoding, ru: Кодировка}
look: {en: look, ru: Оформление|Стиль|Вид}
logo: {en: logo, ru: Логотип|Лого}
file: {en: file, ru: Файл}
run_on: {en: run_on, ru: Продолжение}
precut: {en: precut, ru: Готовый лист|Готовые листы}
Precut.name: {en: name, ru: Артикул}
Precut.across: {en: across, ru: В ряду}
Precut.down: {en: down, ru: Рядов}
Precut.first: {en: first, ru: Первая}
fit: {en: fit, ru: Размещение}
focus: {en: focus, ru: Центр кадра|Фокус}
print: {en: print, ru: Печать}
fonts: {en: fonts, ru: Шрифты}
roster: {en: roster, ru: Выгрузка}
source: {en: source, ru: Файл|Источник}
sheet: {en: sheet|tab, ru: Лист}
columns: {en: columns, ru: Столбцы}
defaults: {en: defaults, ru: По умолчанию}
filter: {en: filter, ru: Отбор|Фильтр}
exclude: {en: exclude, ru: Исключить}
paper: {en: paper, ru: Бумага}
card: {en: card, ru: Размер карт}
sides: {en: sides, ru: Стороны}
ink: {en: ink, ru: Краска}
back_offset: {en: back_offset, ru: Сдвиг рубашек}
manual_duplex: {en: manual_duplex, ru: Обороты вручную}
bleed: {en: bleed, ru: Вылет}
gap: {en: gap, ru: Промежуток}
margin: {en: margin, ru: Поля}
marks: {en: marks, ru: Метки реза}
one_file: {en: one_file, ru: Одним файлом}
file.settings: {en: settings, ru: Настройки}
file.key: {en: key|setting|settings|option, ru: Ключ|Настройка|Настройки|Параметр}
sets: {en: sets, ru: Наборы}
layout: {en: layout, ru: Макет}
size: {en: size, ru: Размер}
shape: {en: shape, ru: Форма}
back: {en: back, ru: Оборот|Рубашка}
labels: {en: labels, ru: Подписи}
from: {en: from, ru: Из списка|Из}
template: {en: template, ru: Шаблон}
back_template: {en: back_template, ru: Шаблон оборота}
audience: {en: audience, ru: Для кого}
opens: {en: opens, ru: Когда вскрыть|Вскрыть}
SetColumns.quantity: {en: quantity|count, ru: Количество}
SetColumns.flavour: {en: flavour|flavor, ru: Цитата}
SetColumns.signs: {en: signs, ru: Знаки}
SetColumns.qr: {en: qr|qr_code, ru: QR-код}
SetColumns.cost: {en: cost, ru: Стоимость|Цена}
SetColumns.type: {en: type, ru: Тип}
SetOptions.hide: {en: hide, ru: Не печатать|Скрыть}
SetOptions.place: {en: place, ru: Углы}
SetOptions.header_row: {en: header_row, ru: Строка заголовков}
SetOptions.every_row: {en: every_row, ru: Все строки}
SetOptions.as_found: {en: as_found, ru: Как есть}
SetOptions.skip: {en: skip, ru: Пропустить}
top_left: {en: top-left, ru: Слева вверху}
top_right: {en: top-right, ru: Справа вверху}
bottom_left: {en: bottom-left, ru: Слева внизу}
bottom_right: {en: bottom-right, ru: Справа внизу}
show: {en: show, ru: Показать|Показывать}
sort: {en: sort|sort by, ru: Сортировка|Порядок}
SetOptions.blanks: {en: blanks, ru: Пустые столбцы}
