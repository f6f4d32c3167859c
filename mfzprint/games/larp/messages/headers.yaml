# What the columns of this game's lists, and their files or tabs, may be called.
Character.name: {en: name|character|character name, ru: Имя|Персонаж|Имя персонажа}
Skill.name: {en: name|skill, ru: Название|Скил|Скилл|Навык}
Modifier.name: {en: name|modifier, ru: Название|Модификатор}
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
file.skills: {en: skills, ru: Скилы|Скиллы|Навыки}
file.hit-miss: {en: hit-miss, ru: Попал-промах}
file.modifiers: {en: modifiers, ru: Модификаторы}
file.characters: {en: characters, ru: Персонажи}
Weapon.name: {en: name|weapon, ru: Название|Оружие}
file.weapons: {en: weapons, ru: Оружие}
