taken:
  en: '{place}: {roles}. To change that, set the set''s "columns".'
  ru: "{place}: {roles}. Изменить это можно в настройке набора «Столбцы»."
as-name: {en: '"{titles}" gives the names', ru: "«{titles}» — названия"}
as-text: {en: '"{titles}" gives the text', ru: "«{titles}» — текст"}
as-image: {en: '"{titles}" gives the pictures', ru: "«{titles}» — картинки"}
as-icon: {en: '"{titles}" gives the icons', ru: "«{titles}» — значки"}
as-signs: {en: '"{titles}" gives small pictures', ru: "«{titles}» — маленькие картинки"}
as-qr: {en: '"{titles}" gives a QR code', ru: "«{titles}» — QR-код"}
as-back: {en: '"{titles}" gives the backs', ru: "«{titles}» — обороты"}
as-flavour: {en: '"{titles}" is flavour text', ru: "«{titles}» — цитата"}
as-cost: {en: '"{titles}" is the cost', ru: "«{titles}» — стоимость"}
as-type: {en: '"{titles}" is the type line', ru: "«{titles}» — строка типа"}
count:
  en: '{place}: "{title}" is taken for the number of copies: {pieces} in all, and not {rows}. To print each row once, name it in the set''s "labels" or "hide".'
  ru: "{place}: «{title}» считается числом копий: всего {pieces}, а не {rows}. Чтобы печатать каждую строку один раз, назовите его в настройке набора «Подписи» или «Не печатать»."
hidden:
  en: '{place}: not printed: {titles}. To print a column, name it in the set''s "labels".'
  ru: "{place}: не печатается: {titles}. Чтобы напечатать столбец, назовите его в настройке набора «Подписи»."
account:
  en: "{place}: {kind}. {parts}."
  ru: "{place}: {kind}. {parts}."
tab: {en: '{path} (sheet "{name}")', ru: "{path} (лист «{name}»)"}
joined: {en: "{first}; {rest}", ru: "{first}; {rest}"}
prints-as: {en: "prints as {pieces}", ru: "печатаются {pieces}"}
guessed-as: {en: "prints as {pieces}, which is a guess", ru: "печатаются {pieces}, и это догадка"}
pieces-card: {en: cards, ru: карты}
pieces-token: {en: tokens, ru: жетоны}
pieces-note: {en: banknotes, ru: купюры}
pieces-badge: {en: badges, ru: бейджи}
pieces-label: {en: labels, ru: этикетки}
pieces-tent: {en: table tents, ru: таблички}
pieces-letter: {en: letters, ru: письма}
pieces-page: {en: pages, ru: страницы}
pieces-list: {en: rows of a list, ru: строки списка}
as-quantity: {en: '"{titles}" gives the copies', ru: "«{titles}» — число копий"}
as-other: {en: '"{titles}" gives the {field}', ru: "«{titles}» — поле «{field}»"}
perhaps-name: {en: '"{titles}" gives the names, for want of a better column', ru: "«{titles}» — названия, раз лучшего столбца нет"}
labelled: {en: "printed as they are: {titles}", ru: "печатаются как есть: {titles}"}
unprinted: {en: "not printed: {titles}", ru: "не печатается: {titles}"}
how-to-change:
  en: 'To change any of that, choose "Match columns…" in the workshop, or give the set a "layout", a "title", "columns", "hide" or "labels".'
  ru: "Изменить всё это можно в мастерской, в окне «Сопоставить столбцы…», или в настройках набора: «Макет», «Название», «Столбцы», «Не печатать», «Подписи»."
how-to-change-plain:
  en: 'To change any of that, choose "Match columns…".'
  ru: "Изменить всё это можно в окне «Сопоставить столбцы…»."
no-copies:
  en: '{place}: rows that have 0 under "{title}" are not printed: {count} of {rows}.'
  ru: "{place}: строки, где в столбце «{title}» стоит 0, не печатаются: {count} из {rows}."
idle-rows:
  en: ["These rows look like headings, sums or empty slots, and are not printed: {rows}.", 'If they are pieces, switch on the set''s "every_row".']
  ru: ["Эти строки похожи на подзаголовки, итоги или пустые заготовки и не печатаются: {rows}.", "Если они нужны, включите в наборе «Все строки»."]
continued:
  en: ["These rows have only a text, so each is printed as more of the text above it: {rows}.", 'If they are pieces, switch on the set''s "every_row".']
  ru: ["В этих строках есть только текст, поэтому он печатается как продолжение текста выше: {rows}.", "Если это отдельные карты, включите в наборе «Все строки»."]
switched-off:
  en: ['The column "{title}" leaves these rows out ({count}), so they are not printed: {rows}.', 'To print them too, switch on the set''s "every_row".']
  ru: ["Столбец «{title}» исключает эти строки ({count}), поэтому они не печатаются: {rows}.", "Чтобы напечатать и их, включите в наборе «Все строки»."]
discarded-rows:
  en: ["These rows are hidden or struck out, and are not printed: {rows}.", "To print one, show it, or take the line off."]
  ru: ["Эти строки скрыты или зачёркнуты и не печатаются: {rows}.", "Чтобы напечатать строку, покажите её или снимите зачёркивание."]
as-title: {en: '"{titles}" heads each badge', ru: "«{titles}» — заголовок бейджа"}
above:
  en: "{place}: the headers are in row {top}, and what stands above them is not printed."
  ru: "{place}: заголовки стоят в строке {top}, а то, что выше, не печатается."
skipped:
  en: 'The set "{name}" is left out, as its settings say.'
  ru: "Набор «{name}» пропущен, как сказано в его настройках."
codes:
  en: "{place}: another program's codes are read as values, signs, icons or plain words: {codes}."
  ru: "{place}: коды другой программы прочитаны как значения, знаки, значки или простые слова: {codes}."
blanks:
  en: '{place}: a cell with only "{signs}" is taken to be empty.'
  ru: "{place}: ячейка, где стоит только «{signs}», считается пустой."
emoji:
  en: ["No built-in font has these emoji, so each prints as an icon or as its English name: {signs}.", 'To print them as they are, list the free font Noto Emoji under "fonts" in game.yaml.']
  ru: ["Этих эмодзи нет во встроенных шрифтах, поэтому вместо каждого печатается значок или английское название: {signs}.", "Чтобы они печатались как есть, добавьте бесплатный шрифт Noto Emoji в список «Шрифты» (fonts) в game.yaml."]
emoji-plain:
  en: ["No built-in font has these emoji, so each prints as an icon or as its English name: {signs}.", "To print them as they are, add the free font Noto Emoji to the project's fonts."]
  ru: ["Этих эмодзи нет во встроенных шрифтах, поэтому вместо каждого печатается значок или английское название: {signs}.", "Чтобы они печатались как есть, добавьте в шрифты проекта бесплатный Noto Emoji."]
called-show: {en: Printed under its header, ru: Печатается со своим заголовком}
no-header-row:
  en: ['"{path}" has no row of headers, so no column can be added to it here.', Add the column in your spreadsheet program.]
  ru: ["В «{path}» нет строки заголовков, поэтому здесь столбец не добавить.", Добавьте его в редакторе таблиц.]
perhaps-count:
  en: ['Is "{title}" the number of copies? For now, each row prints once.', 'If it is, head it "quantity", or name it as the quantity in the set''s "columns". If not, name it in "labels" or "hide".']
  ru: ["«{title}» — это число копий? Пока каждая строка печатается один раз.", "Если да, назовите столбец «Количество» или укажите его как количество в настройке набора «Столбцы». Если нет, назовите его в «Подписях» или в «Не печатать»."]
twice:
  en: ['The column "{title}" has been given two jobs.', 'Name it once among "columns", "place" and "hide".']
  ru: ["У столбца «{title}» две роли.", "Назовите его один раз: в «Столбцах», «Углах» или «Не печатать»."]
something-else:
  en: ['Many values under "{title}" will not do for "{field}", so it is taken for a column of your own.', 'Correct them; or if that is right, name it in the set''s "labels" or "hide".']
  ru: ["Многие значения столбца «{title}» не годятся для поля «{field}», поэтому он считается вашим собственным.", "Исправьте их, а если так и задумано, назовите его в настройке набора «Подписи» или «Не печатать»."]
no-pictures:
  en: ['None of the pictures under "{title}" was found, such as "{path}", so the pieces have none.', 'Put the files in the project, or name the column in the set''s "hide".']
  ru: ["Ни одной картинки из столбца «{title}» не нашлось (например, «{path}»), поэтому всё печатается без них.", "Положите файлы в проект или назовите столбец в настройке набора «Не печатать»."]
links:
  en: ['The pictures under "{title}" are on the web, and nothing is fetched, so the pieces have none.', "Save them in the project, and write their files' names there."]
  ru: ["Картинки из столбца «{title}» лежат в интернете, а оттуда ничего не скачивается, поэтому всё печатается без них.", "Сохраните их в проект и впишите имена файлов."]
no-headers:
  en: ["This row looks like a piece and not like headers, so it is printed, and the columns go by their letters: {titles}.", 'If it has the headers, set the set''s "header_row" to {row}.']
  ru: ["Эта строка не похожа на заголовки, поэтому она печатается, а столбцы называются буквами: {titles}.", "Если это заголовки, укажите в настройке набора «Строка заголовков» число {row}."]
perhaps-headers:
  en: '{place}: the first row is taken for the headers, and is not printed: {titles}. If it is a piece too, set the set''s "header_row" to 0.'
  ru: "{place}: первая строка принята за заголовки и не печатается: {titles}. Если её тоже нужно напечатать, укажите в настройке набора «Строка заголовков» число 0."
placeholder:
  en: ['This column has "{mark}", which prints as it is typed.', "Type the value in its place, or join it in with a formula."]
  ru: ["В этом столбце есть «{mark}», и это печатается как написано.", "Впишите само значение или подставьте его формулой."]
groups:
  en: ["The headings above the headers are not printed: {titles}.", 'If a card needs them, put them in its columns'' "labels".']
  ru: ["Названия групп над заголовками не печатаются: {titles}.", "Если они нужны на карте, добавьте их в «Подписи» столбцов."]
not-from:
  en: ["A set that is made from another list has one piece for each entry.", "Remove this, and give the quantity in that list."]
  ru: ["В наборе из другого списка на каждую запись приходится одна штука.", "Уберите это и укажите количество в том списке."]
lone-table:
  en: ["A project that is one table has room for no other list.", "Download its backup, and open that: it is a project with folders."]
  ru: ["В проекте из одной таблицы нет места для другого списка.", "Скачайте резервную копию и откройте её: это проект с папками."]
called-middle-name: {en: Middle name (before the last name), ru: Отчество (перед фамилией)}
called-surname: {en: Last name (after the name), ru: Фамилия (после имени)}
called-more-text: {en: "More text, with no label", ru: "Ещё текст, без подписи"}
called-quantity: {en: Quantity, ru: Количество}
called-image: {en: Picture, ru: Картинка}
printed-notes: {en: "{header} to print", ru: "{header} для печати"}
called-signs: {en: Small picture, ru: Маленькая картинка}
called-qr: {en: QR code, ru: QR-код}
no-place:
  en: ['Only cards and badges have a place for "{title}" as small pictures or a QR code.', "Choose one of those layouts, or give the column another job."]
  ru: ["Место для маленьких картинок и QR-кода из столбца «{title}» есть только на картах и бейджах.", "Выберите один из этих макетов или назначьте столбцу другую роль."]
called-icon: {en: Icon, ru: Значок}
called-flavour: {en: Flavour text, ru: Цитата}
called-cost: {en: Cost in the corner, ru: Стоимость в углу}
called-type: {en: Type line, ru: Строка типа}
