attack-head: {en: Frame|Part|Stunned|Destroyed, ru: Фрейм|Часть|Оглушение|Уничтожение}
defender: {en: defender, ru: атакуемый}
attacker: {en: attacker, ru: атакующий}
chassis: {en: chassis, ru: шасси}
right: {en: right arm, ru: правый манипулятор}
left: {en: left arm, ru: левый манипулятор}
cabin: {en: cabin, ru: кабина}
attack-totals:
  en: "Defender damaged: {defender}. Attacker damaged: {attacker}. Nothing: {nothing}."
  ru: "Повреждён атакуемый: {defender}. Повреждён атакующий: {attacker}. Без эффекта: {nothing}."
draw:
  en: "Miss cards to add: {miss}. Hit cards to add: {hit}. Chance of a miss: {chance}."
  ru: "Добавьте карт «промах»: {miss}, карт «попал»: {hit}. Вероятность промаха: {chance}."
by-name:
  en: "Day {day}: the chance to miss the target in each row. Columns are attackers, numbered as the rows are."
  ru: "День {day}: вероятность промаха по цели в строке. Столбцы — атакующие, под теми же номерами."
by-accuracy:
  en: "Day {day}: the chance to miss the targets in each row. Columns are the attacker's accuracy."
  ru: "День {day}: вероятность промаха по целям в строке. Столбцы — точность атакующего."
matchups-head: {en: Dodge|Cards|Target, ru: Уворот|Карт|Цель}
outlier: {en: "! {name}: {why}", ru: "! {name}: {why}"}
no-outliers: {en: Nobody stands out., ru: Никто не выбивается.}
hard-to-hit: {en: "is missed {mean}% of the time; the median is {median}%", ru: "по персонажу промахиваются в {mean}% случаев; медиана — {median}%"}
easy-to-hit: {en: "is missed only {mean}% of the time; the median is {median}%", ru: "по персонажу промахиваются лишь в {mean}% случаев; медиана — {median}%"}
often-misses: {en: "misses {mean}% of the time; the median is {median}%", ru: "промахивается в {mean}% случаев; медиана — {median}%"}
rarely-misses: {en: "misses only {mean}% of the time; the median is {median}%", ru: "промахивается лишь в {mean}% случаев; медиана — {median}%"}
no-skill: {en: "has no skill card, and counts as heavily wounded at once", ru: "нет ни одного скила, в боёвке сразу тяжело ранен"}
