exists:
  en: ["This is already there, and init never overwrites.", "Name a new folder. To add what an existing project lacks, use --templates or --schemas."]
  ru: ["Это уже есть, а init ничего не перезаписывает.", "Укажите новую папку. Чтобы дополнить готовый проект, есть --templates и --schemas."]
unwritable:
  en: ["This cannot be written: {reason}. Nothing was changed.", "Name a folder that you can write to."]
  ru: ["Не удаётся записать: {reason}. Ничего не изменено.", "Укажите папку, в которую можно писать."]
done:
  en: 'Wrote {count} files to {folder}. Edit those in content/, then run: mfzprint build "{folder}"'
  ru: 'В папку «{folder}» записано файлов: {count}. Поправьте те, что в content/, и запустите: mfzprint build "{folder}"'
added:
  en: "Added {count} missing files to {folder}. Those that were there are unchanged."
  ru: "В папку «{folder}» добавлено недостающих файлов: {count}. Прежние не тронуты."
entries:
  en: 'Each entry starts with "- ". Put a text in quotes if it has a colon. A star marks a required field.'
  ru: "Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой."
more: {en: "More that can be set:", ru: "Ещё можно указать:"}
"yes": {en: "yes", ru: да}
no-game:
  en: '--game cannot be "{name}". The games are: {known}.'
  ru: "После --game не может стоять «{name}». Есть игры: {known}."
"no": {en: "no", ru: нет}
done-workbook:
  en: 'Wrote {workbook}. Edit it, then run: mfzprint build "{workbook}"'
  ru: 'Записана книга «{workbook}». Поправьте её и запустите: mfzprint build "{workbook}"'
starter-and-game:
  en: 'The starter "{starter}" is not for the game "{name}". Leave out --game or --starter.'
  ru: "Стартовый набор «{starter}» сделан не для игры «{name}». Уберите --game или --starter."
settings-head: {en: key|value|notes, ru: Ключ|Значение|Заметки}
settings-notes:
  en: "What is set. A dot leads into it: title.ru is the title in Russian.|Its value. A list goes into one cell, with commas.|This column is yours, and is not read."
  ru: "Что настраивается. Точка уточняет: Название.ru — название по-русски.|Значение. Список пишется в одной ячейке через запятую.|Этот столбец ваш, он не читается."
icons: {en: icons, ru: Значки}
icons-note: {en: "The built-in icons, for the drop-down lists. A tab whose name starts with # is not read.", ru: "Встроенные значки для выпадающих списков. Лист, имя которого начинается с #, не читается."}
