# What the workshop's forms and menus call a thing, where its first name in headers.yaml will not do.
file.game: {en: Settings, ru: Настройки}
file.theme: {en: Fonts and theme, ru: Шрифты и тема}
id: {en: ID, ru: Код (id)}
image: {en: Picture, ru: Картинка}
print: {en: Printing, ru: Печать}
card: {en: Card size, ru: Размер карт}
marks: {en: Cutting marks, ru: Метки реза}
run_on: {en: Long text runs on to, ru: Продолжение длинного текста}
from: {en: Made from the list, ru: Из списка}
Settings.back: {en: Back of the deck, ru: Рубашка колоды}
Settings.fonts: {en: Spare fonts, ru: Запасные шрифты}
unit: {en: Unit of spacing, ru: Шаг отступов}
corners: {en: Corners, ru: Углы}
line_art: {en: Line art, ru: Только контуры}
colours: {en: Colours, ru: Цвета}
sizes: {en: Type sizes, ru: Кегли}
styles: {en: Styles, ru: Стили}

choice.en: {en: English, ru: английский}
choice.ru: {en: Russian, ru: русский}
choice.duplex-long: {en: "two-sided, flipped on the long edge", ru: "с двух сторон, по длинному краю"}
choice.duplex-short: {en: "two-sided, flipped on the short edge", ru: "с двух сторон, по короткому краю"}
choice.single: {en: one-sided, ru: с одной стороны}
choice.fold: {en: folded, ru: со сгибом}
choice.same-order: {en: in the same order, ru: в том же порядке}
choice.reverse-order: {en: in reverse order, ru: в обратном порядке}
choice.note: {en: banknote, ru: купюра}
choice.notched: {en: notched, ru: срезанные}
choice.round: {en: round, ru: круг}
choice.square: {en: square, ru: квадрат}

# The keys of the built-in themes
fonts.body: {en: Text, ru: Основной текст}
fonts.narrow: {en: Cards and labels, ru: Карты и подписи}
fonts.block: {en: Block letters, ru: Крупные надписи}
fonts.serif: {en: Serif, ru: С засечками}
colours.ink: {en: Text, ru: Текст}
colours.paper: {en: Paper, ru: Бумага}
colours.muted: {en: Small print, ru: Мелкие подписи}
colours.hairline: {en: Thin lines, ru: Тонкие линии}
colours.steel: {en: Steel, ru: Сталь}
colours.plate: {en: Plates, ru: Плашки}
colours.stud: {en: Studs, ru: Заклёпки}
colours.hazard: {en: Hazard stripes, ru: Сигнальные полосы}
colours.caution: {en: Cautions, ru: Предупреждения}
colours.stun: {en: Stun, ru: Оглушение}
colours.destroy: {en: Destruction, ru: Уничтожение}
colours.repair: {en: Repair, ru: Ремонт}
colours.navy: {en: Main colour, ru: Основной цвет}
colours.wine: {en: Accent, ru: Акцент}
colours.mist: {en: Pale ground, ru: Светлый фон}
colours.engraving: {en: Engraving, ru: Гравировка}
colours.skill: {en: Skills, ru: Скилы}
colours.weapon: {en: Weapons, ru: Оружие}
colours.hit: {en: Hit cards, ru: Карты «попал»}
colours.miss: {en: Miss cards, ru: Карты «промах»}
colours.back: {en: Backs, ru: Рубашки}
colours.item: {en: Items, ru: Предметы}
colours.monster: {en: Monsters, ru: Монстры}
colours.set: {en: Your own pieces, ru: Свои карты и жетоны}
colours.gold: {en: Gold, ru: Золото}
colours.gilt: {en: Gilding, ru: Позолота}
