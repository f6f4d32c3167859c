standard-title: {en: Two games in one kit, ru: Две игры в одном наборе}
standard-about:
  en: A skirmish on the table and a live-action event with card combat, both ready to print.
  ru: Настольный бой и ролевая игра с боем на картах. Обе готовы к печати.
fantasy-title: {en: A fantasy event, ru: Фэнтезийная игра}
fantasy-about:
  en: A three-day live-action game with factions, money, monsters, secret letters and clues.
  ru: Ролевая игра на три дня — с фракциями, деньгами, монстрами, тайными письмами и уликами.
blank-title: {en: A blank event, ru: Игра с чистого листа}
blank-about:
  en: A live-action game with one character and no examples to clear away.
  ru: Ролевая игра с одним персонажем и без примеров, которые пришлось бы стирать.
game-about:
  en: This game alone, with examples to make your own.
  ru: Только эта игра, с примерами, которые легко переделать под себя.
not-empty:
  en: [There is a project here already., Nothing was changed. Start a new project for this.]
  ru: [Здесь уже есть проект., Ничего не изменено. Начните для этого новый проект.]
in-the-way:
  en: ['The folder already has "{name}", and nothing is ever written over.', "Move that file away, or use an empty folder."]
  ru: ["В папке уже есть «{name}», а поверх файлов мастерская не пишет.", Уберите этот файл или возьмите пустую папку.]
damaged:
  en: [This zip is damaged., "Download it again, or drop in the project's folder itself."]
  ru: [Этот архив повреждён., Скачайте его заново или перетащите сюда саму папку проекта.]
locked:
  en: ["This zip has a password, or is packed in an unusual way.", "Unpack it, and drop in the folder."]
  ru: [Архив закрыт паролем или сжат необычным способом., Распакуйте его и перетащите сюда папку.]
too-many-files:
  en: ["That is more than {most} files.", Leave out what the project does not use.]
  ru: ["Здесь больше {most} файлов.", "Уберите то, что проекту не нужно."]
clash:
  en: ['"{one}" and "{other}" would take the same place.', Rename or remove one of them.]
  ru: ["«{one}» и «{other}» заняли бы одно и то же место.", Переименуйте или уберите что-то одно.]
nothing-to-open:
  en: [There is no project or table here., "Drop in a project's folder or zip, or a spreadsheet saved as .xlsx, .ods or .csv."]
  ru: ["Здесь нет ни проекта, ни таблицы.", "Перетащите папку или архив проекта либо таблицу, сохранённую как .xlsx, .ods или .csv."]
several:
  en: ["There are several projects or tables here: {names}.", Drop in one of them.]
  ru: ["Здесь несколько проектов или таблиц: {names}.", Перетащите что-то одно.]
odd-names:
  en: "Left out, since their names are not safe on every computer: {names}."
  ru: "Пропущены файлы с небезопасными именами: {names}."
links:
  en: "Left out, since they are only links to other files: {names}."
  ru: "Пропущены ссылки на другие файлы: {names}."
hidden:
  en: "Hidden files were left out: {names}."
  ru: "Пропущены скрытые файлы: {names}."
other-kinds:
  en: "Left out, since a project has no use for files of their kind: {names}."
  ru: "Пропущены файлы, которые проект не умеет использовать: {names}."
outside:
  en: "Left out, since they lie outside the project's folder: {names}."
  ru: "Пропущены файлы вне папки проекта: {names}."
made-again:
  en: "Left out, since they can be made again under Print: {names}."
  ru: "Пропущены файлы, которые можно заново получить в разделе «Печать»: {names}."
