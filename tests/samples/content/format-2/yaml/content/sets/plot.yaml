# yaml-language-server: $schema=../../schemas/sets/plot.json
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name        Название для печати.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   image       Картинка; путь от папки content/.
#   colour      Цвет: слово, например красный, или код, например "#b5382a".
#   quantity    Сколько всего копий. Если не указано — одна или сколько роздано.
#   owner       У кого это в начале игры. Можно нескольких: Ада, 2x Бо.
#   back        Оборот: путь к картинке или текст.
#   serial      Первый номер, например А-0001. У каждой копии следующий.

- id: plot
  name: {en: What is really going on, ru: Что происходит на самом деле}
  icon: dragon
  text:
    en: |-
      *For masters only.*

      Lady Agatha, a dragon, leases the valley of Warmford from the Crown, and her fire keeps out both the tax collector and Old Rime, the winter wolf. She has been dead for seven years. Four Stokers keep her smoke rising, and spend her tribute on coal. One of them, Anselm, lost the coal money at dice and bought peat. Now the cave is cooling, and the lease runs out on Sunday. Nobody knows that Tilly, who minds the geese, is Agatha's daughter.

      **Friday.** The Audit and the Lances arrive, and each leader gets their faction's three seals. Hide six clues, and the three Dragon seals in the cave. Wolves at dusk.

      **Saturday.** The smoke stops at noon. Someone gets into the cave; the town holds a trial.

      **Sunday.** Old Rime comes at noon. At sunset, the first to lay four different seals on the lease names the valley's keeper. If nobody does, the Crown takes it back.
    ru: |-
      *Только для мастеров.*

      Госпожа Агата, дракон, арендует у короны долину Тёплого Брода. Её огонь отпугивает и сборщика податей, и Стуженя, зимнего волка. Уже семь лет, как она умерла. Четверо истопников поддерживают дым и тратят её дань на уголь. Один из них, Ансельм, проиграл угольные деньги в кости и купил торф. Пещера остывает, а в воскресенье кончается аренда. Никто не знает, что гусятница Тилли — дочь Агаты.

      **Пятница.** Приезжают ревизоры и наёмники; глава каждой фракции получает три её печати. Спрячьте шесть улик, а в пещере — три драконьи печати. В сумерках выходят волки.

      **Суббота.** В полдень дым пропадает. Кто-то пробирается в пещеру; город устраивает суд.

      **Воскресенье.** В полдень приходит Стужень. На закате тот, кто первым положит на договор четыре разные печати, назовёт хранителя долины. Если не сумеет никто, долину заберёт корона.
