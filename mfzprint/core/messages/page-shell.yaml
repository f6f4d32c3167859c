kit: {en: Kit, ru: Комплект}
lists: {en: Lists, ru: Списки}
design: {en: Look, ru: Оформление}
print: {en: Print, ru: Печать}
desk: {en: Game day, ru: День игры}
files: {en: Files, ru: Файлы}
places: {en: Contents, ru: Содержание}
close: {en: Close, ru: Закрыть}
cancel: {en: Cancel, ru: Отмена}
failed:
  en: That did not work, through no fault of yours. Your files are as they were; reload the page and try again.
  ru: Не получилось, и вы тут ни при чём. Файлы не пострадали; обновите страницу и попробуйте снова.
