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
choice.body: {en: Text, ru: Основной текст}
choice.narrow: {en: Cards and labels, ru: Карты и подписи}
choice.block: {en: Block letters, ru: Крупные надписи}
choice.serif: {en: Serif, ru: С засечками}
