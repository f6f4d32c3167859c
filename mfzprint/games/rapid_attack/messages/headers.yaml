# What the columns of this game's lists, and their files or tabs, may be called.
file.companies: {en: companies, ru: Роты}
file.frames: {en: frames, ru: Фреймы}
Company.name: {en: name|company, ru: Название|Рота}
emblem: {en: emblem, ru: Эмблема}
Frame.name: {en: name|frame, ru: Название|Фрейм}
company: {en: company, ru: Рота|Отряд}
systems: {en: systems, ru: Системы}
rockets: {en: rockets|single-shot rockets|ssr, ru: Ракеты}
Rules.size: {en: size|game size, ru: Размер игры}
unit: {en: unit|ruler unit, ru: Деление линейки|Деление}
players: {en: players, ru: Число игроков|Игроков|Игроки}
