written:
  en: "Written to {folder}. Pages: {pages}; PDFs: {pdfs}. Open index.html, or upload the whole folder to any static host."
  ru: "Записано в {folder}. Страниц: {pages}; файлов PDF: {pdfs}. Откройте index.html или выложите всю папку на любой статический хостинг."
holds-project:
  en: ["This folder holds the project itself, so uploading it would publish the characters and the keys.", Give --out a folder of the site's own.]
  ru: ["В этой папке лежит сам проект: выложив её, вы опубликуете персонажей и ключи.", Укажите в --out отдельную папку для сайта.]
