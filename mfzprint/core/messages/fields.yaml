# What each field is for: shown by editors, in the notes on a workbook's headers, and in the
# comments of a Russian project. "Record.field" comes before a bare "field".
format: {en: "The version of the content format. A new project has 2.", ru: "Версия формата этих файлов. В новом проекте — 2."}
title: {en: The title printed on the sheets., ru: "Название, которое печатается на листах."}
language: {en: "The language of the sheets and of messages: en or ru.", ru: "Язык листов и сообщений: en или ru."}
encoding: {en: "The encoding of text files that are not Unicode, such as windows-1251; guessed if left out.", ru: "Кодировка текстовых файлов не в Юникоде, например windows-1251; по умолчанию угадывается."}
look: {en: "standard, fantasy, noir or plain.", ru: "Оформление: обычное, фэнтези, нуар или простое."}
logo: {en: "Your logo, by its path from content/. It is fitted, never cropped.", ru: "Ваш логотип; путь от папки content/. Он вписывается целиком, без обрезки."}
Settings.back: {en: "A picture for the one back of the blind deck.", ru: Картинка для общей рубашки слепой колоды.}
print: {en: "How you usually print. A flag overrides this for one build.", ru: "Как вы обычно печатаете. Флаг вроде --paper letter меняет это на одну сборку."}
fonts: {en: "Font files for letters that the built-in fonts lack, by their path from content/.", ru: "Файлы шрифтов для знаков, которых нет во встроенных шрифтах; путь от папки content/."}
roster: {en: "Reads the cast from an export that has headers of its own.", ru: "Персонажи из выгрузки со своими заголовками: файл (source), столбцы (columns), отбор (filter)."}
source: {en: "The export, by its path from content/: .csv, .tsv, .xlsx or .ods.", ru: "Файл выгрузки (.csv, .tsv, .xlsx или .ods); путь от папки content/."}
sheet: {en: "The tab to read, if a workbook has several that fit.", ru: "Какой лист читать, если в книге подходят несколько."}
columns: {en: "For each field, the header of the column that holds it.", ru: Для каждого поля — заголовок его столбца.}
defaults: {en: Values for missing columns and empty cells., ru: Значения для недостающих столбцов и пустых ячеек.}
filter: {en: Keeps only the rows with one of these values in that column., ru: Оставляет только строки с такими значениями в этом столбце.}
exclude: {en: Leaves out the rows with one of these values in that column., ru: Пропускает строки с такими значениями в этом столбце.}

paper: {en: "a4, letter, a3, a5 and the like, or a size such as 210x330 or 4x6in.", ru: "Бумага: a4, a3, a5, letter и другие или размер, например 210x330."}
card: {en: "poker, bridge, mini, mini-european, tarot, square, or a size such as 80x120 or 2.5x3.5in.", ru: "Карты: покер, бридж, мини, мини-евро, таро, квадрат или размер, например 80x120 или 6,3x8,8 см."}
precut: {en: "A bought sheet of labels, badges or perforated cards to print on: its name, or its measures.", ru: "Покупной лист с наклейками, бейджами или карточками: его артикул или размеры."}
Precut.name: {en: "To print on bought labels or cards: Avery's code on the pack. It gives the size and the paper.", ru: "Для печати на покупных наклейках или карточках: артикул Avery с пачки. Он задаёт размер и бумагу."}
Precut.across: {en: "For any other sheet: the labels in a row.", ru: "Для любого другого листа: сколько наклеек в ряду."}
Precut.down: {en: The rows of labels., ru: Сколько рядов наклеек.}
Precut.first: {en: "From the paper's left edge and its top to the first label, in mm: 7.2, 15.1. Without it, they are centred.", ru: "От левого и верхнего края бумаги до первой наклейки, в мм: 7,2; 15,1. Если пусто, наклейки стоят по центру."}
Precut.gap: {en: "Between columns and between rows, in mm: 2.5, 0.", ru: "Между столбцами и между рядами, в мм: 2,5; 0."}
Precut.size: {en: "A label as it lies on the upright sheet, such as 63.5x38.1. Without it, the pieces' own size.", ru: "Наклейка, как она лежит на вертикальном листе, например 63,5x38,1. Если пусто, берётся размер карточек."}
Precut.paper: {en: "The sheet's paper, if it is not the project's.", ru: "Формат листа, если он не такой, как в проекте."}
sides: {en: How the blind deck gets its backs., ru: "Рубашки: duplex-long, duplex-short, single или fold."}
ink: {en: "colour, or low for line art.", ru: "colour — в цвете, low — контурами."}
back_offset: {en: "Moves the backs right and down, in mm.", ru: "Сдвиг рубашек вправо и вниз, в мм."}
manual_duplex: {en: "For a one-sided printer: the order of the backs.", ru: Порядок оборотов для одностороннего принтера.}
bleed: {en: "Artwork around each piece, up to 4 mm. 1/8in works too.", ru: "Вылет за линию реза, до 4 мм. Можно и 1/8 дюйма."}
gap: {en: "Blank paper between pieces, in mm.", ru: "Промежуток между картами, в мм."}
margin: {en: "The edge of the paper that stays blank, in mm.", ru: "Поля листа, в мм."}
marks: {en: The style of the cut marks., ru: Вид меток реза.}
one_file: {en: Joins the kit into one PDF., ru: Собрать весь набор в один PDF.}

id: {en: "A short name for other files to use; made from the name if left out.", ru: "Короткое имя для ссылок из других файлов; если не указано, делается из названия."}
name: {en: The printed name., ru: Название для печати.}
text: {en: "The card's text. **bold**, *italic* and [icon:hp] work here.", ru: "Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp]."}
icon: {en: "A built-in icon, or an SVG file in templates/icons/.", ru: Встроенный значок или свой файл SVG в templates/icons/.}
image: {en: "A picture, by its path from content/.", ru: Картинка; путь от папки content/.}
player: {en: The player's name., ru: Имя игрока.}
colour: {en: 'A word such as red, or a code such as "#b5382a".', ru: 'Цвет: слово, например красный, или код, например "#b5382a".'}

file.game: {en: Settings for the whole project., ru: "Настройки всего проекта. Строки со знаком # — комментарии. Любой текст пишется просто (title: Рассвет) или на двух языках: {en: Dawn, ru: Рассвет}."}
file.rules: {en: The rules in force., ru: "Действующие правила. Здесь стоят встроенные значения: меняйте любые, листы пересчитаются. Знаком † отмечены домашние правила — там, где исходные молчат."}
own: {en: A column of your own., ru: Ваш собственный столбец.}
sets: {en: "Pieces of your own: how each set is printed.", ru: "Свои карты и жетоны: как печатать каждый набор."}
layout: {en: "card, token, note, badge, label, tent, letter, page or list.", ru: "Макет: карта, жетон, купюра, бейдж, этикетка, табличка, письмо, страница или список."}
size: {en: "A card size such as poker or tarot, one number, or 120x60. In mm, unless you add cm or in. Not for letters, pages and lists.", ru: "Формат карт (покер, таро и другие), одно число или 120x60. В мм, если не дописать «см» или «дюйм». Не для писем, страниц и списков."}
shape: {en: "square, round or hex.", ru: "Форма: квадрат, круг или шестиугольник."}
SetOptions.title: {en: "Printed on cards, badges, margins and packing slips; the set's name if left out.", ru: "Печатается на картах, бейджах, полях листов и в описях; по умолчанию имя набора."}
SetOptions.colour: {en: "For rows that have no colour of their own.", ru: "Для строк, у которых нет своего цвета."}
SetOptions.icon: {en: "For rows that have no icon of their own.", ru: "Для строк, у которых нет своего значка."}
SetOptions.shape: {en: "A token's outline: square, round or hex.", ru: "Форма жетона: квадрат, круг или шестиугольник."}
SetOptions.back: {en: "One back for the whole set: a picture's path, or a text.", ru: "Общий оборот набора: путь к картинке или текст."}
fit: {en: "How its pictures are placed: crop (the usual), whole, or full for cards that are all picture.", ru: "Как ставить картинки: обрезать (обычно так), целиком или на всю карту."}
run_on: {en: "Where a card's long text goes on: to another card, or to its back.", ru: "Где продолжать длинный текст: карта (следующая) или оборот."}
labels: {en: "What to print beside each column of your own, in place of its header.", ru: "Как подписать каждый свой столбец вместо его заголовка."}
SetOptions.columns: {en: Columns that have a job of their own., ru: Столбцы с особой ролью.}
opens: {en: "The column that says when to open a letter. It prints on the outside.", ru: "Столбец, где сказано, когда вскрыть письмо. Печатается снаружи."}
SetColumns.name: {en: "The column of headings, or several to join: First name, Last name.", ru: "Столбец заголовков или несколько, которые нужно соединить: Имя, Фамилия."}
SetColumns.quantity: {en: The column that says how many copies to print., ru: "Столбец, где сказано, сколько штук печатать."}
SetColumns.image: {en: The column of pictures' files., ru: Столбец с файлами картинок.}
SetColumns.icon: {en: "The column of icons' names, which may be those of game-icons.net.", ru: "Столбец с названиями значков, в том числе с game-icons.net."}
SetColumns.signs: {en: "Columns of small pictures' files, which print in a row on a card or a badge.", ru: "Столбцы с файлами маленьких картинок, которые печатаются в ряд на карте или бейдже."}
SetColumns.qr: {en: The column that prints as a QR code on a card or a badge., ru: "Столбец, который печатается QR-кодом на карте или бейдже."}
SetColumns.text: {en: "The column of the main text, or several: a paragraph each.", ru: "Столбец основного текста или несколько: по абзацу из каждого."}
SetColumns.flavour: {en: "The column that prints in italics, under a card's text.", ru: "Столбец, который печатается курсивом под текстом карты."}
SetColumns.cost: {en: The column that prints in a card's corner., ru: "Столбец, который печатается в углу карты."}
SetColumns.type: {en: The column that prints as a card's type line., ru: "Столбец, который печатается в строке типа."}
SetColumns.template: {en: The column that names each row's own template., ru: "Столбец, где для каждой строки назван её шаблон."}
SetOptions.hide: {en: "The columns not to print: Email, Status.", ru: "Какие столбцы не печатать: Почта, Статус."}
SetOptions.header_row: {en: "The number of the table's row of headers, or 0 if it has none.", ru: "Номер строки заголовков в таблице или 0, если её нет."}
SetOptions.every_row: {en: "Prints even the rows that look like headings, sums or empty pieces, or that a column such as Exclude leaves out.", ru: "Печатать даже строки, похожие на подзаголовки, итоги или пустые заготовки, и те, что исключены столбцом вроде «Не печатать»."}
SetOptions.as_found: {en: "Reads the table as a lone one is read, with more guesses and other programs' codes.", ru: "Читать таблицу так же, как отдельный файл: больше догадок, понятны коды других программ."}
SetOptions.skip: {en: "The table is neither read nor printed.", ru: "Таблица не читается и не печатается."}
SetOptions.place: {en: The columns that print in a card's corners., ru: "Столбцы, которые печатаются в углах карты."}
top_left: {en: The column for the top left corner., ru: Столбец для левого верхнего угла.}
top_right: {en: The column for the top right corner., ru: Столбец для правого верхнего угла.}
bottom_left: {en: The column for the bottom left corner., ru: Столбец для левого нижнего угла.}
bottom_right: {en: The column for the bottom right corner., ru: Столбец для правого нижнего угла.}
show: {en: "The columns to print, in order: player, name, extra.medical.", ru: "Какие столбцы печатать и в каком порядке: Игрок, Имя, Фракция."}
sort: {en: "The column to sort by. Further ones settle ties.", ru: "По какому столбцу сортировать. Следующие решают при равенстве."}
SetOptions.blanks: {en: "A list's empty columns, to fill in by hand: Paid, Signature.", ru: "Пустые столбцы списка, чтобы заполнять от руки: Взнос, Подпись."}
from: {en: Makes a piece for each entry of another list., ru: По одной штуке на каждую запись другого списка.}
audience: {en: "Who may see it: anyone, only each piece's owner, or only the masters.", ru: "Кому это можно видеть: всем, только владельцу или только мастерам."}
back_template: {en: "A template of your own for the back: crest stands for templates/sets/crest.yaml.", ru: "Свой шаблон оборота: crest означает templates/sets/crest.yaml."}
template: {en: "A template of your own: wanted stands for templates/sets/wanted.yaml.", ru: "Свой шаблон: wanted означает templates/sets/wanted.yaml."}
HouseRule.text: {en: The rule., ru: Само правило.}
