# What the routes answer.
no-letter:
  en: ['This file is in an older encoding, {encoding}, which has no "{letter}".', "Remove that letter, or save the file as UTF-8."]
  ru: ["Этот файл в старой кодировке {encoding}, где нет знака «{letter}».", "Уберите этот знак или сохраните файл в UTF-8."]
not-text:
  en: ['"{path}" is not a file that can be edited here.', "Its name must end in one of these: {known}."]
  ru: ["«{path}» здесь править нельзя.", "Имя файла должно оканчиваться на одно из: {known}."]
odd-name:
  en: ["A file cannot have that name.", "Keep it short, with letters, digits, spaces and dashes."]
  ru: ["Так назвать файл нельзя.", "Подойдёт короткое имя из букв, цифр, пробелов и дефисов."]
taken:
  en: ['There is already a file "{path}".', "Open it, or choose another name."]
  ru: ["Файл «{path}» уже есть.", "Откройте его или выберите другое имя."]

# The side.
find: {en: Find a file, ru: Найти файл}
none-found: {en: No file has such a name., ru: Файла с таким именем нет.}
own: {en: Your files, ru: Ваши файлы}
built-in: {en: Built-in, ru: Встроенные}
folder-templates: {en: Theme and icon names, ru: Тема и имена значков}
folder-looks: {en: This look, ru: Это оформление}
folder-words: {en: Printed words, ru: Слова на листах}
folder-layouts: {en: Layouts of sets, ru: Макеты наборов}
folder-parts: {en: Shared parts, ru: Общие детали}
folder-sheet: {en: Margins of sheets, ru: Поля листов}
folder-print: {en: Cover and test sheet, ru: Обложка и пробный лист}

# A file.
choose: {en: Choose a file, ru: Выберите файл}
choose-why:
  en: Here you can change what lists cannot, such as how a card is laid out or the words printed on it.
  ru: "Здесь можно изменить то, чего нет в списках: например, макет карты или слова, которые на ней печатаются."
missing: {en: There is no such file, ru: Такого файла нет}
missing-why: {en: "If you have just deleted it, Undo brings it back.", ru: "Если вы только что его удалили, «Отменить» вернёт его."}
unopened: {en: This file cannot be opened here, ru: Этот файл здесь не открыть}
editor: {en: "Text of {path}", ru: "Текст файла {path}"}
saved: {en: Saved, ru: Сохранено}
saving: {en: Saving…, ru: Сохраняется…}
unsaved: {en: Not saved, ru: Не сохранено}
is-built-in:
  en: This is a built-in file. Change anything in it, and your project gets a copy of its own.
  ru: Это встроенный файл. Измените в нём что угодно, и у проекта появится своя копия.
is-copy:
  en: This is your project's own copy, used in place of the built-in file.
  ru: "Это копия в вашем проекте: она заменяет встроенный файл."
remove-copy: {en: Back to the built-in, ru: Вернуть встроенный}
copy-removed: {en: The built-in file is in use again. Undo brings your copy back., ru: Снова действует встроенный файл. «Отменить» вернёт вашу копию.}
delete: {en: Delete the file, ru: Удалить файл}
deleted: {en: "{path} is deleted. Undo brings it back.", ru: "Файл {path} удалён. «Отменить» вернёт его."}
problems: {en: Problems in this file, ru: Замечания к этому файлу}
line: {en: "Line {line}", ru: "Строка {line}"}
picture: {en: Live picture, ru: Как это выглядит}
picture-of: {en: Show a piece of, ru: Показать образец из}

# What could not be saved.
not-reached: {en: "What you typed is not saved yet. It stays here until it is.", ru: "Набранное пока не сохранено. Оно останется здесь, пока не сохранится."}
left-unsaved:
  en: "What you typed in {path} is not saved yet. Open it again to see why."
  ru: "Набранное в {path} пока не сохранено. Откройте файл снова, чтобы узнать причину."
try-again: {en: Try again, ru: Попробовать снова}
as-unicode: {en: Save as UTF-8, ru: Сохранить в UTF-8}
clash:
  en: This file was changed elsewhere while you were typing. Nothing has been overwritten, and your text is still here.
  ru: "Пока вы печатали, этот файл изменили в другом месте. Ничего не затёрто, и ваш текст по-прежнему здесь."
compare: {en: Compare and choose, ru: Сравнить и выбрать}
which: {en: Which text should the file hold?, ru: Какой текст оставить в файле?}
which-help:
  en: Lines that differ are marked. Whichever you choose, Undo brings back the other.
  ru: "Различия выделены. Что бы вы ни выбрали, «Отменить» вернёт другой вариант."
mine: {en: What you typed, ru: Ваш текст}
theirs: {en: What the file holds now, ru: Сейчас в файле}
keep-mine: {en: Keep what I typed, ru: Оставить мой текст}
keep-theirs: {en: Keep the file's text, ru: Оставить текст файла}
download-mine: {en: Download what I typed, ru: Скачать мой текст}

# A new file.
new: {en: New file…, ru: Новый файл…}
new-title: {en: New file, ru: Новый файл}
new-name: {en: Its folder and name, ru: Папка и имя}
new-help:
  en: "For example, content/letters/vera.md for a letter, or templates/sets/clue.yaml for a set's own template."
  ru: "Например, content/letters/вера.md для письма или templates/sets/улика.yaml для своего шаблона набора."
create: {en: Create, ru: Создать}

# The editor's own words. Each key is CodeMirror's phrase, with dashes for its spaces.
cm-Find: {en: Find, ru: Найти}
cm-Replace: {en: Replace with, ru: Заменить на}
cm-next: {en: Next, ru: Дальше}
cm-previous: {en: Previous, ru: Назад}
cm-all: {en: All, ru: Все}
cm-match-case: {en: Match case, ru: С учётом регистра}
cm-regexp: {en: Regular expression, ru: Регулярное выражение}
cm-by-word: {en: Whole words, ru: Слова целиком}
cm-replace: {en: Replace, ru: Заменить}
cm-replace-all: {en: Replace all, ru: Заменить все}
cm-close: {en: Close, ru: Закрыть}
cm-current-match: {en: found, ru: найдено}
cm-on-line: {en: on line, ru: в строке}
cm-replaced-$-matches: {en: "Replaced: $", ru: "Заменено: $"}
cm-replaced-match-on-line-$: {en: Replaced on line $, ru: Заменено в строке $}
cm-Go-to-line: {en: Go to line, ru: Перейти к строке}
cm-go: {en: Go, ru: Перейти}
cm-Fold-line: {en: Fold, ru: Свернуть}
cm-Unfold-line: {en: Unfold, ru: Развернуть}
cm-unfold: {en: Unfold, ru: Развернуть}
cm-folded-code: {en: Folded lines, ru: Свёрнутые строки}
cm-Folded-lines: {en: Folded lines, ru: Свёрнуты строки}
cm-Unfolded-lines: {en: Unfolded lines, ru: Развёрнуты строки}
cm-to: {en: to, ru: по}
cm-Diagnostics: {en: Problems, ru: Замечания}
cm-No-diagnostics: {en: No problems, ru: Замечаний нет}
cm-Control-character: {en: Invisible character, ru: Невидимый символ}
cm-Selection-deleted: {en: Selection deleted, ru: Выделенное удалено}
