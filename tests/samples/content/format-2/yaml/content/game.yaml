# yaml-language-server: $schema=../schemas/game.json
# Настройки всего проекта. Строки со знаком # — комментарии. Любой текст пишется просто (title:
# Рассвет) или на двух языках: {en: Dawn, ru: Рассвет}.

# Версия формата этих файлов.
format: 2

# Название, которое печатается на листах.
title: {en: The Dragon Is Not at Home, ru: Дракон не принимает}

# Язык листов и сообщений: en или ru.
language: ru

# Как вы обычно печатаете. Флаг вроде --paper letter меняет это на одну сборку.
print:
  paper: a4               # Бумага: a4, letter или a3.

# Свои карты и жетоны: как печатать каждый набор.
sets:
  clues:
    title: {en: Clues, ru: Улики}
    layout: card
    size: mini
    colour: "#5b4a78"
    icon: eye
    back: {en: Clue, ru: Улика}
    labels:
      found: {en: Found at, ru: Где найдено}
  seals:
    title: {en: Seals, ru: Печати}
    layout: token
    shape: round
    size: 30
  places:
    title: {en: Table signs, ru: Таблички на столы}
    layout: tent
    from: factions
  labels:
    title: {en: Labels, ru: Ярлыки}
    layout: label
  notices:
    title: {en: Notices, ru: Объявления}
    layout: page
    colour: "#8a2f23"
    labels:
      reward: {en: Reward, ru: Награда}
  plot:
    title: {en: For the masters, ru: Для мастеров}
    layout: page

# Ещё можно указать:
#   encoding    Кодировка текстовых файлов не в Юникоде, например windows-1251.
#   fonts       Файлы TTF для знаков, которых нет во встроенных шрифтах; путь от папки content/.
#   roster      Персонажи из выгрузки со своими заголовками: файл (source), столбцы (columns), отбор (filter).
