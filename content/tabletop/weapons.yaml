# Every weapon that a frame may carry. Each entry starts with "- ".
#   id     a short name to use in other files; if left out, it is made from the name
#   kind   melee, ranged or thrown; cost and reach come from rules.yaml
#   icon   optional: a built-in icon, or your own SVG file in templates/icons/
#   text   optional: a line for the card; **bold** and *italic* work here
#   cost, reach, uses   optional: its own figures, printed with a †

- id: saw
  name: {en: Chainsaw, ru: Цепная пила}
  kind: melee
  icon: chainsaw
  text:
    en: Made for clearing wrecks. Not fussy about whether they are wrecks yet.
    ru: Создана для разделки обломков. Целые машины тоже годятся.

- id: axe
  name: {en: Breaching axe, ru: Штурмовой топор}
  kind: melee
  icon: axe
  text:
    en: Opens doors, hatches and negotiations.
    ru: Открывает двери, люки и переговоры.

- id: sword
  name: {en: Heat blade, ru: Термоклинок}
  kind: melee
  icon: sword
  text:
    en: Seals the cut behind it. Mechanics hate that.
    ru: Сразу заваривает разрез. Механики его ненавидят.

- id: hammer
  name: {en: Pile hammer, ru: Свайный молот}
  kind: melee
  icon: hammer
  text:
    en: Forty years on building sites, and never a second swing.
    ru: Сорок лет на стройках, и ни разу не бил дважды.

- id: claw
  name: {en: Cargo claw, ru: Грузовая клешня}
  kind: melee
  icon: claw
  text:
    en: Rated for twelve tonnes. Has no setting for "fragile".
    ru: Поднимает двенадцать тонн. Слова «хрупкое» не знает.

- id: laser
  name: {en: Laser rifle, ru: Лазерная винтовка}
  kind: ranged
  icon: laser
  text:
    en: A survey tool with the safety cap filed off.
    ru: Геодезический прибор со спиленным предохранителем.

- id: autocannon
  name: {en: Autocannon, ru: Автопушка}
  kind: ranged
  icon: autocannon
  text:
    en: Somewhere in every burst is the shell that was aimed.
    ru: В каждой очереди найдётся один прицельный снаряд.

- id: scattergun
  name: {en: Scattergun, ru: Картечница}
  kind: ranged
  icon: scattergun
  text:
    en: Loads with rivets, bolts and whatever fell off last time.
    ru: Заряжается заклёпками, болтами и всем, что отвалилось вчера.

- id: railgun
  name: {en: Railgun, ru: Рельсотрон}
  kind: ranged
  icon: railgun
  text:
    en: The cabin lights dim. Then the other cabin's go out.
    ru: В вашей кабине свет мигает. В чужой — гаснет.

- id: grenade
  name: {en: Grenade, ru: Граната}
  kind: thrown
  icon: grenade
  text:
    en: The size of a barrel. Throw it like one.
    ru: Размером с бочку. Так её и бросайте.

- id: mine
  name: {en: Limpet mine, ru: Магнитная мина}
  kind: thrown
  icon: mine
  text:
    en: Gets attached very quickly.
    ru: Очень быстро привязывается.

- id: rocket
  name: {en: Rocket, ru: Ракета}
  kind: thrown
  icon: rocket
  text:
    en: The pointed end goes toward the enemy.
    ru: Острым концом — к противнику.
