# What a table's columns, and a list's file or tab, may be called. "init" writes the first name.
# Letter case, spaces and punctuation do not count.
id: {en: id, ru: id|ид|идентификатор|код}
name: {en: name|title, ru: Название|Имя}
Character.name: {en: name|character|character name, ru: Имя|Персонаж|Имя персонажа}
Skill.name: {en: name|skill, ru: Название|Скил|Скилл|Навык}
Weapon.name: {en: name|weapon, ru: Название|Оружие}
Frame.name: {en: name|frame, ru: Название|Фрейм}
Squad.name: {en: name|squad, ru: Название|Отряд}
Token.name: {en: name|token, ru: Название|Жетон}
Modifier.name: {en: name|modifier, ru: Название|Модификатор}
text: {en: text|description, ru: Текст|Описание}
icon: {en: icon, ru: Значок|Иконка}
image: {en: image|picture|photo|portrait, ru: Картинка|Изображение|Фото|Портрет}
player: {en: player, ru: Игрок}
kind: {en: kind|type, ru: Вид|Тип}
colour: {en: colour|color, ru: Цвет}
emblem: {en: emblem, ru: Эмблема}
stations: {en: stations, ru: Станции|Станции ремонта|СР}
squad: {en: squad, ru: Отряд}
left: {en: left|left hand|left arm, ru: Левый манипулятор|Левый|Левая|Левая рука}
right: {en: right|right hand|right arm, ru: Правый манипулятор|Правый|Правая|Правая рука}
thrown: {en: thrown, ru: Метательное|Метательный|Метательное оружие}
shape: {en: shape, ru: Форма}
size: {en: size, ru: Размер}
count: {en: count|quantity, ru: Количество|Кол-во}
per: {en: per, ru: На кого|На}
prop: {en: prop, ru: Реквизит|Антураж}
damage: {en: damage, ru: Урон}
distance: {en: distance|range, ru: Дистанция|Дальность}
self_buff: {en: self_buff, ru: Самобаф|Самобафф}
continues: {en: continues|continue your turn, ru: Продолжите ход|Продолжает ход|Продолжение хода}
hp: {en: hp|hit points, ru: ХП|Очки жизни|Хиты}
dodge: {en: dodge, ru: Уворот}
accuracy: {en: accuracy, ru: Точность}
cards: {en: cards|deck|skills|weapons, ru: Карты|Колода|Скилы|Скиллы|Навыки|Оружие}
days: {en: day, ru: День|Дни}
add: {en: add, ru: добавить}
remove: {en: remove, ru: убрать|удалить}
faction: {en: faction, ru: Фракция}
extra: {en: extra, ru: доп|дополнительно}
issue: {en: issue, ru: Выпуск}
status: {en: status, ru: Статус}
en: {en: en|eng|english, ru: en|англ|английский}
ru: {en: ru|rus|russian, ru: ru|рус|русский}

# A column that is skipped without a warning, and the word that starts a row of sums.
notes: {en: notes|note|comment|comments, ru: Заметки|Заметка|Примечание|Примечания|Комментарий|Комментарии}
total: {en: total|totals|sum|grand total, ru: Итого|Итог|Всего|Сумма}

list.weapons: {en: weapons, ru: Оружие}
list.squads: {en: squads, ru: Отряды}
list.frames: {en: frames, ru: Фреймы}
list.tokens: {en: tokens, ru: Жетоны}
list.skills: {en: skills, ru: Скилы|Скиллы|Навыки}
list.hit-miss: {en: hit-miss, ru: Попал-промах}
list.modifiers: {en: modifiers, ru: Модификаторы}
list.characters: {en: characters, ru: Персонажи}
