# What the columns of this game's lists, and their files or tabs, may be called.
Frame.name: {en: name|frame, ru: Название|Фрейм}
Squad.name: {en: name|squad, ru: Название|Отряд}
Token.name: {en: name|token, ru: Название|Жетон}
kind: {en: kind|type, ru: Вид|Тип}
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
file.squads: {en: squads, ru: Отряды}
file.frames: {en: frames, ru: Фреймы}
file.tokens: {en: tokens, ru: Жетоны}
Weapon.name: {en: name|weapon, ru: Название|Оружие}
file.weapons: {en: weapons, ru: Оружие}
