standard: {en: "Issued papers and field manuals, for any setting.", ru: Казённые бумаги и полевые уставы — для любого мира.}
fantasy: {en: "Parchment, scrollwork and old-style type.", ru: "Пергамент, завитки и старинный шрифт."}
noir: {en: "Case files, for modern, mystery and horror games.", ru: "Папки с делами — для современности, детектива и ужасов."}
plain: {en: "The least ink, for any printer.", ru: Меньше всего краски — для любого принтера.}
event: {en: Your event, ru: Ваше событие}
art: {en: Pictures and fonts, ru: Картинки и шрифты}
art-help:
  en: Drop them anywhere on the page. A picture that a list already names finds its place by itself.
  ru: Перетащите их в любое место страницы. Картинка, которая уже названа в списке, сама встанет на место.
add: {en: Add files…, ru: Добавить файлы…}
added: {en: "Files added: {count}. They are under Look.", ru: "Добавлено файлов: {count}. Они в разделе «Оформление»."}
fonts: {en: Type, ru: Шрифты}
fonts-help:
  en: Each look has its own fonts. Choose another only where you want to depart from it.
  ru: У каждого оформления свои шрифты. Выбирайте другой только там, где хотите от него отступить.
