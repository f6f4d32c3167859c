# What the routes answer.
not-a-table:
  en: ['"{name}" is not a table.', "Save it as one of these: {known}."]
  ru: ["«{name}» — не таблица.", "Сохраните её в одном из форматов: {known}."]
no-rows:
  en: ['"{name}" has no rows to bring in.', It needs a row of headers with rows under it.]
  ru: ["В «{name}» нет строк, которые можно загрузить.", Нужна строка заголовков и строки под ней.]
nothing-matched:
  en: ['Every column of "{name}" is left out.', "Choose a field for at least one, or leave out the whole table."]
  ru: ["В «{name}» пропущены все столбцы.", Выберите поле хотя бы для одного или пропустите всю таблицу.]
nothing-left:
  en: ["That would leave the project with nothing to print.", Keep at least one table.]
  ru: ["Тогда в проекте будет нечего печатать.", Оставьте хотя бы одну таблицу.]
translation:
  en: ['"{title}" is a translation of another column, and has the same job.', "Choose the job for that column, or leave this one out."]
  ru: ["«{title}» — перевод другого столбца, и роль у них общая.", "Выберите роль для того столбца или пропустите этот."]
field-twice:
  en: ['Too many columns are matched to "{name}".', Leave one of them out.]
  ru: ["С полем «{name}» сопоставлено слишком много столбцов.", Пропустите один из них.]
tab-taken:
  en: ['The workbook already has a tab "{name}".', Choose another list or another name.]
  ru: ["В книге уже есть лист «{name}».", Выберите другой список или другое название.]
new-set: {en: A new set of cards, ru: Новый набор карточек}

# The offer.
waiting: {en: "“{file}” is waiting for its columns to be matched.", ru: "Таблица «{file}» ждёт, когда вы сопоставите её столбцы."}
unknown: {en: "“{file}” has columns or tabs that are not understood.", ru: "В «{file}» есть столбцы или листы, которые не удалось распознать."}
guessed: {en: "Choose what “{file}” prints, and what each column is for.", ru: "Выберите, что печатать из «{file}» и для чего нужен каждый столбец."}
open: {en: Match columns…, ru: Сопоставить столбцы…}
give-up: {en: Discard, ru: Не загружать}

# The dialog.
title: {en: Match the columns, ru: Сопоставьте столбцы}
about:
  en: "Say what each column of “{file}” holds. What you leave out is never printed."
  ru: "Укажите, что лежит в каждом столбце «{file}». Пропущенное в печать не попадёт."
about-tab:
  en: "Say what each column holds in the tab “{tab}” of “{file}”. What you leave out is never printed."
  ru: "Укажите, что лежит в каждом столбце листа «{tab}» из «{file}». Пропущенное в печать не попадёт."
tabs: {en: Tabs, ru: Листы}
which-list: {en: This table is, ru: Что это за таблица}
leave-table-out: {en: Not needed, ru: Она не нужна}
has-rows: {en: "Rows already in that list: {count}", ru: "Строк в этом списке уже: {count}"}
add: {en: "Keep them, and merge these in", ru: Оставить их и объединить с новыми}
replace: {en: Replace them with these, ru: Заменить их новыми}
which-rows: {en: Rows to take, ru: Какие строки взять}
all-rows: {en: "All ({count})", ru: "Все ({count})"}
only-rows: {en: "{header} = {text} ({count})", ru: "{header} = {text} ({count})"}
header-row: {en: Row of headers, ru: Строка заголовков}
no-headers: {en: "None: the first row is printed too", ru: "Нет: первая строка тоже печатается"}
kind-of-piece: {en: Print it as, ru: Что печатать}
heading: {en: Title on each piece, ru: Название набора на каждой штуке}
every-row: {en: "Also print rows that look like headings or sums, or are marked to be left out", ru: "Печатать и строки, похожие на подзаголовки или итоги, и помеченные как ненужные"}
keeps-file: {en: Your choices are kept in a file of settings beside the table., ru: Ваш выбор сохранится в файле настроек рядом с таблицей.}
keeps-book: {en: Your choices are kept in the workbook’s tab of settings., ru: Ваш выбор сохранится на листе настроек этой книги.}
their-column: {en: Column in your table, ru: Столбец вашей таблицы}
our-field: {en: What it is, ru: Что в нём}
empty: {en: empty, ru: пусто}
leave-out: {en: Leave out, ru: Пропустить}
label: {en: "Label: {header}", ru: "Подпись: {header}"}
own-field: {en: "A field of its own, under this name", ru: Своё поле с таким названием}
other-fields: {en: Fields, ru: Поля}
outside:
  en: Bring in a newer version of this table at any time, and your edits here stay.
  ru: "Новую версию этой таблицы можно загрузить в любой момент, и ваши правки останутся."
missing:
  en: "No column is matched to: {names}. You can fill that in afterwards."
  ru: "Нет столбца для: {names}. Это можно заполнить потом."
for-everyone: {en: "Or give one value for every row:", ru: "Или задайте одно значение для всех строк:"}
renames:
  en: "In the file, headers and its name or tab may change, and what is left out may get a “#”. Every value stays."
  ru: "В файле могут измениться заголовки и название листа или самого файла, а пропущенное может получить знак «#». Все значения останутся."
sets-aside:
  en: "It stays in the project, with a “#” before its name, and is not read."
  ru: "Она останется в проекте со знаком «#» перед названием и читаться не будет."
later: {en: Later, ru: Позже}
next: {en: Next tab, ru: Следующий лист}
finish: {en: Use this matching, ru: Применить}
matched: {en: The columns are matched., ru: Столбцы сопоставлены.}
left-out: {en: The table is left out., ru: Таблица пропущена.}
