# yaml-language-server: $schema=../../schemas/larp/characters.json
# Персонажи. Каждый получает паспорт, колоду и чипы для оружия.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Имя персонажа.
#   class       Класс: из него берётся всё, что здесь не заполнено, а его карты и предметы добавляются к этим.
#   hp*         Очки жизни (ХП).
#   dodge*      Уворот.
#   accuracy*   Точность.
#   cards       Скилы и оружие на все дни; «2x нож» — две копии.
#   days        Изменения на один день или начиная с него: какие карты добавить (add) и убрать (remove), новые значения параметров.
#   player      Имя игрока.
#   faction     Фракция персонажа; через запятую — тайная, если есть.
#   image       Картинка; путь от папки content/.
#   extra       Свои поля; в паспорт попадут те, что перечислены в event.yaml.
#   items       Предметы в начале игры; «2x верёвка» — две штуки.
#   purse       Сколько каждой монеты или купюры в начале игры.
#   letter      Тайное письмо любой длины или путь к файлу .txt или .md.
#   issue       Номер выпуска: увеличьте, чтобы заменить потерянный паспорт.
#   status      Паспорт действует (active) или отозван (revoked).
#   mana        Ваш собственный параметр или столбец.
#   renown      Ваш собственный параметр или столбец.

- id: tilly
  name: {en: Tilly Gosling, ru: Тилли Гусятница}
  class: mage
  faction: town
  mana: 4
  renown: 0
  cards: [geese]
  items: [ring, pie]
  purse: {penny: 1}
  days:
    2: {mana: 8}
    3: {hp: 10, mana: 12, add: [temper]}
  extra:
    goal:
      en: Find out who left you on the inn's doorstep nineteen years ago, and scorched the doorstep.
      ru: Узнать, кто девятнадцать лет назад оставил вас на крыльце трактира и заодно подпалил крыльцо.
  letter: {en: letters/heir.en.md, ru: letters/heir.ru.md}

- id: odo
  name: {en: Burgomaster Odo, ru: Бургомистр Одо}
  class: knight
  faction: town, stokers
  hp: 11
  renown: 3
  items: [key, mead]
  purse: {mark: 2, bill: 1}
  extra:
    goal:
      en: Get the lease renewed, and spare Her Ladyship all visitors. She has a headache.
      ru: Продлить аренду долины и не пускать к её светлости посетителей. У неё мигрень.
  letter:
    en: |-
      Lady Agatha died seven years ago, in her sleep, on a Tuesday. You had come up with the tribute. You stood there, hat in hand, thinking about royal taxes, and then you went to look for some coal.

      So began **the Stokers**: you, Marta, Anselm, and Hazel, who leads heroes astray. The tribute buys the coal, the coal makes the smoke, and on Saturdays you roar down a drainpipe. The password is *"Chilly for June."* The answer is *"Put another on."*

      Lately the fire gives no heat, though Anselm's accounts look perfect and the cave has only three keys. Find out why. And find someone fit to keep this valley, for a drainpipe cannot sign a lease.

      One more thing: on May Day you married Marta, in secret. The town charter forbids a burgomaster to wed an innkeeper. If it comes out, you lose your chain.
    ru: |-
      Госпожа Агата умерла семь лет назад, во сне, во вторник. Вы как раз принесли дань. Постояли без шапки, подумали о королевских податях — и пошли искать уголь.

      Так появились **Истопники**: вы, Марта, Ансельм и Лещина, которая водит героев кругами. На дань покупается уголь, из угля выходит дым, а по субботам вы рычите в водосточную трубу. Пароль: *«Свежо для июня»*. Отзыв: *«Надо бы подбросить»*.

      Но с весны огонь не греет, хотя счета у Ансельма в полном порядке, а ключей от пещеры всего три. Разберитесь. И найдите долине настоящего хозяина: труба договора не подпишет.

      И ещё. Первого мая вы тайно обвенчались с Мартой. Городской устав запрещает бургомистру жениться на трактирщице; узнают — прощай, должность.

- id: marta
  name: {en: Marta of the Kettle, ru: Трактирщица Марта}
  class: healer
  faction: town, stokers
  hp: 10
  cards: [ladle]
  items: [key, 4x pie, 2x mead]
  extra:
    goal:
      en: Feed everyone, overhear everything, and let nobody turn Tilly into a destiny.
      ru: Всех накормить, всё подслушать и никому не дать Тилли в обиду — даже судьбе.
  letter:
    en: |-
      You are a **Stoker**, with Odo, Anselm and Hazel. The dragon is seven years dead, and you four keep her chimney smoking so that the King will keep his distance. When you hear *"Chilly for June,"* say *"Put another on."* Since May Day you are also Odo's wife. That is secret too: it would cost him his office.

      The third secret you have told to no one. Nineteen years ago you found a basket on your step, with a baby in it, a letter, a ring, and a great deal of **eggshell**. You threw the shell in the river and decided not to think about it.

      Last week you gave Tilly the letter and the ring, as the envelope instructed. If they learn what she may be, one half will want to crown her and the other half to slay her. She has not even got a proper winter coat.
    ru: |-
      Вы из **Истопников** — вместе с Одо, Ансельмом и Лещиной. Дракона уже семь лет нет в живых, а вы вчетвером коптите небо, чтобы король держался подальше. Услышите *«Свежо для июня»* — отвечайте: *«Надо бы подбросить»*. А с первого мая вы ещё и жена Одо. Это тоже тайна: иначе не быть ему бургомистром.

      Третьей тайны не знает никто. Девятнадцать лет назад вы нашли на крыльце корзину, а в ней младенца, письмо, кольцо и целую гору **скорлупы**. Скорлупу вы бросили в реку и решили об этом не думать.

      На прошлой неделе вы отдали Тилли письмо и кольцо, как было велено на конверте. Если люди догадаются, кто она, одни потащат её на трон, а другие — на копья. А у девочки даже шубы приличной нет.

- id: anselm
  name: {en: Anselm the Apothecary, ru: Аптекарь Ансельм}
  class: healer
  faction: town, stokers
  mana: 8
  cards: [staff]
  items: [key, 3x potion]
  purse: {penny: 2, bill: 2}
  days:
    from 2: {add: [vanish]}
  extra:
    goal:
      en: Be a comfort to everyone. Sell enough potions to retire to the seaside, quite soon.
      ru: Быть всем опорой и утешением. Распродать зелья и уехать к морю, желательно поскорее.
  letter:
    en: |-
      Everyone says that you are the kindest man in Warmford, and until April it was true.

      You keep the accounts of **the Stokers**, who have been counterfeiting a dead dragon for seven years: Odo, Marta, Hazel and you. (*"Chilly for June." "Put another on."*) In April you put on a mask, sat down to dice with one Jackdaw, and lost **a year's coal money**. On May Day, while the others were away somewhere, you filled the bunker with peat. Smoke is smoke, you thought.

      Now there is frost on the strawberries, and the wolves have taken the miller's goat. Four sacks of real coal would help. They cost 160 pence, and you have about forty.

      Win it back, borrow it, or confess. Or let the blame fall on Odo: he has a key too, and he blushes whenever May Day is mentioned.
    ru: |-
      Все говорят, что добрее вас в Тёплом Броде человека нет, и до апреля это было правдой.

      Вы ведёте счета **Истопников**: вместе с Одо, Мартой и Лещиной вы семь лет подделываете покойного дракона. (*«Свежо для июня». — «Надо бы подбросить»*.) В апреле вы надели маску, сели играть в кости с некой Галкой и спустили **угольные деньги за целый год**. Первого мая, пока остальные куда-то уезжали, вы завезли в пещеру торф. Дым он и есть дым, думали вы.

      Теперь на землянике иней, а волки съели мельникову козу. Выручили бы четыре мешка настоящего угля, но стоят они 160 грошей, а у вас около сорока.

      Отыграйтесь, займите или покайтесь. А можно свалить всё на Одо: у него тоже есть ключ, и при словах «первое мая» он почему-то краснеет.

- id: isolde
  name: {en: Auditor Isolde Tally, ru: Ревизор Изольда Цифирь}
  class: mage
  faction: audit
  renown: 3
  cards: [small-print]
  purse: {mark: 1, bill: 3}
  days:
    2: {hp: 8, mana: 10}
  extra:
    goal:
      en: See the tenant in person. Failing that, return the valley to the Crown, with an inventory.
      ru: Увидеть арендатора лично. В противном случае вернуть долину короне, по описи.
  letter:
    en: |-
      Madam Auditor,

      A hundred years ago Our great-grandfather leased Warmford to a dragon, for one penny a year and her promise to stop looking at him like that. The lease ends on **Sunday at sunset**. We should like the valley back; We have already spent it.

      We observe that the dragon, who used to write weekly to complain, has been silent for seven years. We observe also that a town heated by a dragon buys *a remarkable amount of coal*. Find out who is cheating Us, and whether they are cheating one another.

      Should a lawful heir appear, you must of course lend them a seal. We know that you have never falsified a report, and We do not ask it. We merely mention that the Chancellor is eighty-nine.

      *The King*
    ru: |-
      Госпожа ревизор!

      Сто лет назад Наш прадед сдал Тёплый Брод дракону за грош в год и обещание больше так на него не смотреть. Срок выходит **в воскресенье на закате**. Долину Нам хотелось бы получить назад: Мы её уже потратили.

      Мы замечаем, что арендатор, прежде славший жалобы еженедельно, семь лет как молчит. Замечаем также, что город на драконьем отоплении закупает *удивительно много угля*. Выясните, кто обманывает Нас и не обманывают ли они заодно друг друга.

      Буде объявится законный наследник, печать придётся дать. Мы знаем, что вы не подделали ни единого отчёта, и ни о чём не просим. Мы лишь напоминаем, что канцлеру восемьдесят девять лет.

      *Король*

- id: brand
  name: {en: Captain Brand, ru: Капитан Бранд}
  class: knight
  faction: audit
  accuracy: 3
  items: [rope, torch]
  days:
    3: {add: [bow]}
  extra:
    goal:
      en: Keep the Auditor alive and arrest somebody. Learn who baked the pie you have dreamed of for ten years.
      ru: Уберечь ревизора и хоть кого-нибудь арестовать. Узнать, кто испёк пирог, который снится вам десятый год.

- id: pim
  name: {en: Pim the Clerk, ru: Писарь Пим}
  class: rogue
  faction: audit
  hp: 7
  items: [map, 2x licence]
  purse: {penny: 5}
  extra:
    goal:
      en: Sell two spare licences, read other people's papers, and be the first to solve something.
      ru: Сбыть две лишние грамоты, начитаться чужих бумаг и хоть раз в жизни обо всём догадаться первым.

- id: linnea
  name: {en: Professor Linnea, ru: Профессор Линнея}
  class: healer
  faction: audit
  accuracy: 3
  cards: [staff]
  items: [torch]
  purse: {mark: 2, bill: 1}
  extra:
    goal:
      en: Prove that young dragons pass for people. The Academy laughed; bring back something that bites.
      ru: Доказать, что юного дракона не отличить от человека. Академия смеялась — привезите ей живой довод.

- id: gervase
  name: {en: Sir Gervase the Bold, ru: Сэр Гервасий Отважный}
  class: knight
  faction: lances
  hp: 13
  accuracy: 1
  renown: 3
  cards: [boast]
  items: [licence, potion]
  days:
    3: {accuracy: 3, remove: [boast]}
  extra:
    goal:
      en: Add a twelfth dragon to your famous eleven, and be paid enough to settle with your company.
      ru: Прибавить к одиннадцати прославленным победам двенадцатую и наконец выплатить отряду жалованье.
  letter:
    en: |-
      You have slain eleven dragons. There are ballads about it; you paid for them yourself.

      In fact you have **never seen one**. Your method is to arrive, take a deposit, and discover that the beast has fled at the sound of your name. This time the Lances insisted on a dragon with an address. You owe them sixty pence in wages, and all you have left to sell is their three **seals**.

      Luckily your guide, Hazel, has been losing the way for a fortnight. You could kiss her. If only somebody could assure you that the cave was empty, you would storm it at once.

      The wolves, however, are real, and old Ulf says that something worse is behind them. On Sunday everyone will turn and look at you. *You used to be rather good with a sword.*
    ru: |-
      Вы сразили одиннадцать драконов. Об этом сложены баллады; вы сами за них платили.

      По правде говоря, дракона вы **не видели ни разу**. Метод ваш прост: приехать, взять задаток и объявить, что чудище бежало, едва заслышав ваше имя. Но на сей раз отряд потребовал дракона с постоянным адресом. Вы должны людям шестьдесят грошей жалованья, а продать вам нечего, кроме трёх отрядных **печатей**.

      К счастью, проводница Лещина вторую неделю сбивается с дороги. Вы готовы её расцеловать. Поручись кто-нибудь, что пещера пуста, вы бы тотчас пошли на приступ.

      Вот только волки здесь настоящие, и старый Ульф твердит, что за ними идёт кое-кто похуже. В воскресенье все обернутся и посмотрят на вас. *А ведь когда-то вы недурно владели мечом.*

- id: hazel
  name: {en: Hazel the Guide, ru: Проводница Лещина}
  class: ranger
  faction: lances, stokers
  dodge: 3
  items: [torch]
  extra:
    goal:
      en: Lead Sir Gervase to the dragon by the most scenic route. There is always another waterfall.
      ru: Вести сэра Гервасия к дракону самой живописной дорогой. Он ещё не все водопады видел.

- id: jackdaw
  name: {en: Jackdaw, ru: Галка}
  class: rogue
  faction: lances
  items: [mead, 2x rope]
  purse: {penny: 3, mark: 4, bill: 4}
  extra:
    goal:
      en: Find the masked man who lost so beautifully in April. A talent like that should be encouraged.
      ru: Разыскать господина в маске, который так дивно проигрывал в апреле. Грех зарывать такой талант.

- id: ulf
  name: {en: Ulf Ninefingers, ru: Ульф Девятипалый}
  class: ranger
  faction: lances
  hp: 11
  dodge: 1
  items: [2x torch]
  extra:
    goal:
      en: Make somebody believe in Old Rime before Sunday. The Lances laugh; your missing finger aches.
      ru: До воскресенья убедить хоть кого-нибудь, что Стужень не сказка. Отряд смеётся, а откушенный палец ноет.
