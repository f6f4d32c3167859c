written:
  en: "Written to {folder}. Pages: {pages}; PDFs: {pdfs}. Open index.html, or upload the whole folder to any static host."
  ru: "Записано в {folder}. Страниц: {pages}; файлов PDF: {pdfs}. Откройте index.html или выложите всю папку на любой статический хостинг."
holds-project:
  en: ["This folder holds the project itself, so uploading it would publish the characters and the keys.", Give --out a folder of the site's own.]
  ru: ["В этой папке лежит сам проект: выложив её, вы опубликуете персонажей и ключи.", Укажите в --out отдельную папку для сайта.]
no-key:
  en: 'The site has no passport checker, since the project has no key. "mfzprint keygen" makes one.'
  ru: "На сайте нет проверки паспортов: у проекта нет ключа. Его создаст «mfzprint keygen»."
no-address:
  en: 'To let any phone''s camera open the passport checker, put the site''s address after "site:" in event.yaml, and build the passports again.'
  ru: Чтобы проверка паспортов открывалась камерой любого телефона, укажите адрес сайта после «site:» в event.yaml и соберите паспорта заново.
address:
  en: Passports link to {address}check.html, so publish the folder at {address}
  ru: Паспорта ведут на {address}check.html, поэтому выложите папку по адресу {address}
insecure:
  en: Passports link to {address}, but browsers check signatures only on https:// pages. Change the address in event.yaml before you print them.
  ru: Паспорта ведут на {address}, но браузеры проверяют подписи только на страницах https://. Исправьте адрес в event.yaml до печати.
