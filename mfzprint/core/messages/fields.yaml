# What each field is for: shown by editors, in the notes on a workbook's headers, and in the
# comments of a Russian project. "Record.field" comes before a bare "field".
format: {en: The version of the content format., ru: Версия формата этих файлов.}
title: {en: The title printed on the sheets., ru: "Название, которое печатается на листах."}
language: {en: "The language of the sheets and of messages: en or ru.", ru: "Язык листов и сообщений: en или ru."}
print: {en: "How you usually print. A flag overrides this for one build.", ru: "Как вы обычно печатаете. Ключ вроде --paper letter меняет это на одну сборку."}
fonts: {en: "TTF files for letters that the built-in fonts lack, by their path from content/.", ru: "Файлы TTF для знаков, которых нет во встроенных шрифтах; путь от папки content/."}
roster: {en: "Reads the characters from an export that has headers of its own.", ru: "Персонажи из чужой выгрузки: source, columns, defaults, filter."}
source: {en: "The export, by its path from content/.", ru: Файл выгрузки; путь от папки content/.}
sheet: {en: "The tab to read, in a workbook.", ru: Какой лист книги читать.}
columns: {en: "For each field, the header of the column that holds it.", ru: Для каждого поля — заголовок его столбца.}
defaults: {en: Values for missing columns and empty cells., ru: Значения для недостающих столбцов и пустых ячеек.}
filter: {en: Keeps only the rows with one of these values in that column., ru: Оставляет только строки с такими значениями в этом столбце.}
exclude: {en: Leaves out the rows with one of these values in that column., ru: Пропускает строки с такими значениями в этом столбце.}

paper: {en: "a4, letter or a3.", ru: "Бумага: a4, letter или a3."}
card: {en: "poker, bridge, mini, or a size in mm such as 70x120.", ru: "Карты: poker, bridge, mini или размер в мм, например 70x120."}
sides: {en: How the blind deck gets its backs., ru: "Рубашки: duplex-long, duplex-short, single или fold."}
ink: {en: "colour, or low for line art.", ru: "colour — в цвете, low — контурами."}
back_offset: {en: "Moves the backs right and down, in mm.", ru: "Сдвиг рубашек вправо и вниз, в мм."}
manual_duplex: {en: "For a one-sided printer: the order of the backs.", ru: Порядок оборотов для одностороннего принтера.}
bleed: {en: "Artwork around each piece, in mm.", ru: "Вылет за линию реза, в мм."}
gap: {en: "Blank paper between pieces, in mm.", ru: "Промежуток между деталями, в мм."}
margin: {en: "The edge of the paper that stays blank, in mm.", ru: "Поля листа, в мм."}
marks: {en: The style of the cut marks., ru: Вид меток реза.}
one_file: {en: Joins the kit into one PDF., ru: Собрать весь набор в один PDF.}

id: {en: "A short name for other files to use; made from the name if left out.", ru: "Короткое имя для ссылок из других файлов; если не указано, делается из названия."}
name: {en: The printed name., ru: Название для печати.}
text: {en: "The card's text. **bold**, *italic* and [icon:hp] work here.", ru: "Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp]."}
icon: {en: "A built-in icon, or an SVG file in templates/icons/.", ru: Встроенный значок или свой файл SVG в templates/icons/.}
image: {en: "A picture, by its path from content/.", ru: Картинка; путь от папки content/.}
player: {en: The player's name., ru: Имя игрока.}
kind: {en: "melee, ranged or thrown; cost and reach come from the rules.", ru: "Ближний (melee), дальний (ranged) или метательный (thrown) бой."}
colour: {en: 'A word such as red, or a code such as "#b5382a".', ru: 'Цвет: слово, например красный, или код, например "#b5382a".'}
emblem: {en: An icon that tells the squad apart in black and white., ru: "Значок, по которому отряд узнают в чёрно-белой печати."}
stations: {en: Repair stations; 2 if left out., ru: Станции ремонта; по умолчанию 2.}
squad: {en: The squad's id or name., ru: Отряд — его id или название.}
left: {en: The weapon in the left hand., ru: Оружие в левом манипуляторе — его id или название.}
right: {en: The weapon in the right hand., ru: Оружие в правом манипуляторе.}
Frame.thrown: {en: "Up to two thrown weapons, which take no hand.", ru: "Метательное оружие, не больше двух; манипулятор не занимает."}
shape: {en: "square, round or hex.", ru: "Квадрат (square), круг (round) или шестиугольник (hex)."}
size: {en: In mm; 25 if left out., ru: Размер в мм; по умолчанию 25.}
count: {en: How many; for stun and repair it comes from the rules if left out., ru: Сколько штук; для stun и repair по умолчанию берётся из правил.}
per: {en: "The count is for each frame, squad or game.", ru: "На фрейм (frame), на отряд (squad) или на игру (game)."}

prop: {en: replica (a melee weapon) or sock (a shot)., ru: Реплика (replica) или сокс (sock).}
damage: {en: Hit points lost on a hit., ru: "Урон при попадании, в ХП."}
distance: {en: "One number, or a range such as 1-3; 1 is arm's length.", ru: "Число или диапазон, например 1-3; 1 — на расстоянии руки."}
self_buff: {en: Whether the card acts on its owner., ru: "Самобаф: карта действует на владельца (да или нет)."}
continues: {en: Whether the card says "Continue your turn"., ru: Печатать ли «Продолжите ход» (да или нет).}
DrawCard.id: {en: "Which card: hit or miss.", ru: "Какая карта: «попал» (hit) или «промах» (miss)."}
Modifier.dodge: {en: "The change to dodge, such as -1.", ru: "Изменение уворота, например -1."}
Modifier.accuracy: {en: The change to accuracy., ru: Изменение точности.}
Character.name: {en: The character's name., ru: Имя персонажа.}
hp: {en: Hit points., ru: Очки жизни (ХП).}
dodge: {en: Dodge., ru: Уворот.}
accuracy: {en: Accuracy., ru: Точность.}
cards: {en: "Skills and weapons held on every day; list one twice for two copies.", ru: Скилы и оружие на все дни; для двух копий укажите карту дважды.}
Character.days: {en: Changes to the cards on one day only., ru: "Изменения колоды только на этот день: что добавить (add) и что убрать (remove)."}
add: {en: Cards added on this day., ru: "Карты, которые добавляются в этот день."}
remove: {en: Cards taken out on this day., ru: "Карты, которые убираются в этот день."}
faction: {en: The character's faction., ru: Фракция персонажа.}
Character.extra: {en: Fields of your own; the passport prints those that event.yaml lists., ru: "Свои поля; в паспорт попадут те, что перечислены в event.yaml."}
issue: {en: Raise it to replace a lost signed passport., ru: "Номер выпуска: увеличьте, чтобы заменить потерянный паспорт."}
status: {en: "active, or revoked to withdraw the passport.", ru: Паспорт действует (active) или отозван (revoked).}

Event.id: {en: "Signed passports are tied to it, so that the name can be reworded.", ru: "К нему привязаны подписанные паспорта, так что название можно менять."}
Event.name: {en: The event's name., ru: Название игры.}
Event.days: {en: "A number of days, or a list of labels or dates.", ru: "Число дней или список названий или дат, например [2027-06-11, 2027-06-12]."}
masters: {en: Whom players can ask., ru: К кому обращаться игрокам; печатается в памятке.}
supply: {en: "Hit and miss cards for each character: cast, worst-case, or the same counts for all.", ru: "Запас «попал» и «промах»: cast — против любого персонажа, worst-case — и при любых модификаторах, {{miss: 3, hit: 3}} — всем поровну."}
spares: {en: The masters' spare pool., ru: Запасные карты мастеров.}
miss: {en: Miss cards., ru: Карты «промах».}
hit: {en: Hit cards., ru: Карты «попал».}
blanks: {en: Blanks for what gets invented during the game., ru: "Пустые бланки для того, что придумают по ходу игры."}
passports: {en: Blank passports., ru: Пустые паспорта.}
skills: {en: Blank skill cards., ru: Пустые карты скилов.}
chips: {en: Blank chips., ru: Пустые чипы.}
Event.extra: {en: "The characters' custom fields that the passport prints, with their labels.", ru: Какие свои поля персонажей печатать в паспорте и как их подписать.}
site: {en: "The address of your site, where a phone can check a signed passport.", ru: "Адрес вашего сайта, на котором телефон проверит подписанный паспорт."}

costs: {en: What actions cost in action points., ru: Цена действий в ОД.}
reach: {en: Distances in centimetres., ru: Расстояния в сантиметрах.}
melee: {en: A melee attack., ru: Ближний бой.}
ranged: {en: A ranged attack., ru: Дальний бой.}
thrown: {en: † A thrown attack., ru: † Метательный бой.}
step: {en: One step., ru: Шаг.}
obstacle: {en: A step over an obstacle., ru: Шаг через препятствие.}
drag: {en: A step costs this many times more while dragging an ally., ru: Во сколько раз дороже шаг с союзником на буксире.}
Costs.repair: {en: Repairing one part., ru: Ремонт одной части.}
carry_part: {en: † Taking a stunned part to a station., ru: † Перенос оглушённой части на станцию.}
dice: {en: † The outcomes on faces 1 to 6., ru: "† Исходы на гранях от 1 до 6."}
location: {en: The attacker's location roll., ru: Куда попал атакующий.}
Dice.dodge: {en: The defender's dodge roll., ru: Уклонился ли атакуемый.}
effect: {en: "The effect, if not dodged.", ru: "Эффект, если не уклонился."}
dodged_location: {en: "The location, if dodged.", ru: "Куда попало, если уклонился."}
dodged_effect: {en: "The effect, if dodged.", ru: "Эффект, если уклонился."}
on_dodge: {en: "† After a dodge: counterattack, or a glancing hit on the defender.", ru: "† После уклонения: контратака (counterattack) или скользящий удар (glancing)."}
attacks_per_weapon: {en: † Attacks with each weapon in one turn., ru: † Сколько раз за ход атакует каждое оружие.}
thrown_slot: {en: "† Thrown weapons take a slot of their own, or a hand.", ru: "† Метательное оружие занимает свой слот (own) или манипулятор (hand)."}
carry_over: {en: † Whether unspent action points are kept., ru: † Сохраняются ли непотраченные ОД.}
stunned_cabin_gives_die: {en: † Whether a frame with a stunned cabin gives its die., ru: † Даёт ли кубик фрейм с оглушённой кабиной.}
stunned_cabin_strikes_back: {en: † Whether it counterattacks., ru: † Может ли он контратаковать.}
stunned_cabin_is_target: {en: † Whether a stunned cabin can be hit., ru: † Можно ли попасть в оглушённую кабину.}
stunned_limb_is_target: {en: † Whether a stunned arm or chassis can be hit., ru: † А в оглушённый манипулятор или шасси.}
station_steps: {en: Steps from a starting station to the field's edge., ru: Шагов от стартовой станции до края поля.}
Rules.tokens: {en: † Tokens for each frame., ru: † Жетоны на каждый фрейм.}
stun: {en: Stun tokens., ru: Жетоны оглушения.}
TokensPerFrame.repair: {en: Repair tokens., ru: Жетоны ремонта.}
rulings: {en: † Your own wording of house rulings., ru: † Свои формулировки домашних правил.}
capture: {en: How a base is captured., ru: Как захватывается база.}
Rulings.repair: {en: How a part is repaired., ru: Как ремонтируется часть.}
counterattack: {en: How a counterattack goes., ru: Как проходит контратака.}
Rulings.tokens: {en: Where tokens go., ru: Куда кладутся жетоны.}

Rules.distance: {en: † Distances in a fight., ru: † Дистанции в боёвке; 1 — на расстоянии руки.}
farthest: {en: The distance that is out of the fight., ru: "Самая дальняя: выход из боёвки."}
replica: {en: Where a fight starts after a strike with a replica., ru: С какой начинают после удара репликой.}
sock: {en: Where it starts after a sock., ru: С какой начинают после сокса.}
move: {en: How much one move changes it., ru: На сколько она меняется за ход.}
wounded_at: {en: † The hit points at which a character is heavily wounded., ru: † При скольких ХП персонаж тяжело ранен.}
modifiers_stack: {en: † Whether different modifiers add up., ru: † Складываются ли разные модификаторы.}
fleeing: {en: Your rule for fleeing., ru: "Ваше правило побега. Пока его нет, памятка отсылает к мастеру."}
added_cards: {en: What happens to added hit and miss cards., ru: Что происходит с добавленными «попал» и «промах».}
counting: {en: Who may count a deck., ru: Кто может пересчитать колоду.}

file.game: {en: Settings for the whole project., ru: "Настройки всего проекта. Строки со знаком # — комментарии. Любой текст пишется просто (title: Рассвет) или на двух языках: {{en: Dawn, ru: Рассвет}}."}
file.rules: {en: The rules in force., ru: "Действующие правила. Здесь стоят встроенные значения: меняйте любые, листы пересчитаются. Знаком † отмечены домашние правила — там, где исходные молчат."}
file.event: {en: The event., ru: "Сама игра: название, дни, мастера."}
file.characters: {en: The cast., ru: "Персонажи. Каждый получает паспорт, колоду и чипы для оружия."}
file.skills: {en: Skills., ru: "Скилы. Персонаж без единого скила в какой-то день сразу считается тяжело раненым."}
file.weapons: {en: Weapons., ru: Оружие.}
file.modifiers: {en: States that change dodge and accuracy., ru: "Состояния, которые меняют уворот и точность."}
file.hit-miss: {en: The faces of the hit and miss cards., ru: "Лица карт «попал» и «промах». Что не указано, остаётся встроенным."}
file.squads: {en: One squad for each player., ru: "Отряды, по одному на игрока."}
file.frames: {en: The frames., ru: "Фреймы. В отряде их не меньше двух, и в каждом манипуляторе есть оружие."}
file.tokens: {en: The tokens to print., ru: "Жетоны. Этот список заменяет встроенный; маркеры станций и баз печатаются всегда."}
