# What the workshop's forms call a thing, where its first name in headers.yaml will not do.
file.hit-miss: {en: Hit and miss cards, ru: Карты «попал» и «промах»}
file.stats: {en: Your own stats, ru: Свои параметры}
hp: {en: HP, ru: ХП}
self_buff: {en: Self-buff, ru: Самобаф}
continues: {en: Continues the turn, ru: Продолжает ход}
add: {en: Added cards, ru: Добавить карты}
remove: {en: Removed cards, ru: Убрать карты}
extra: {en: Extra, ru: Дополнительно}
of: {en: Belongs to, ru: Чей}
