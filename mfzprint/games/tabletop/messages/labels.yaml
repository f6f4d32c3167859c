# What the workshop's forms say of a field, where headers.yaml or fields.yaml will not do.
left: {en: Left hand, ru: Левая рука}
right: {en: Right hand, ru: Правая рука}

help.systems: {en: Up to six systems., ru: Не больше шести систем.}
help.squad: {en: The squad that it belongs to., ru: "Отряд, в который он входит."}
Scenario.help.text: {en: The briefing that both players read., ru: "Вводная, которую читают оба игрока."}
