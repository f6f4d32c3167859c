# The Russian of each text in --help, by its English.
CODE_OR_FILE: КОД_ИЛИ_ФАЙЛ
Make the event's signing key in DIR/keys/, unless it has one.: Создать ключ для подписи паспортов, если его ещё нет.
"Check a passport: by its scanned text, its check code, a photo or a PDF.": Проверить паспорт по тексту из QR-кода, проверочному коду, фото или PDF.
The event's project.: Проект игры.
Check with a public key alone.: Проверить одним открытым ключом.
The chance that one LARP attack misses.: Шанс промаха одной атаки в боёвке.
Every LARP character's chance to miss every other, by day.: Шансы каждого персонажа промахнуться по каждому, по дням.
The target's dodge.: Уворот цели.
The attacker's accuracy.: Точность атакующего.
Skill and weapon cards in the target's deck.: Сколько карт скилов и оружия в колоде цели.
