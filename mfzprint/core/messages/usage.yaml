error: {en: "Error: {message}", ru: "Ошибка: {message}"}
try-help: {en: "Try '{command} --help' for help.", ru: "Справка: {command} --help"}
no-command: {en: "No such command '{name}'.", ru: "Команды «{name}» нет."}
no-flag: {en: "No such option: {name}.", ru: "Флага {name} нет."}
no-value: {en: "{name} needs a value after it.", ru: "После {name} нужно значение."}
takes-no-value: {en: "{name} takes no value.", ru: "Флаг {name} пишется без значения."}
missing: {en: "{name} is missing.", ru: "Не хватает: {name}."}
wrong-value: {en: "{name} has a wrong value. {wanted}", ru: "{name}: значение не подходит. {wanted}"}
choice: {en: '"{value}" is not one of: {known}.', ru: "Вместо «{value}» выберите из: {known}."}
one-of: {en: "Choose from: {known}.", ru: "Выберите из: {known}."}
range: {en: "Give a whole number from {low} to {high}.", ru: "Нужно целое число от {low} до {high}."}
file: {en: Name a file., ru: Нужен файл.}
folder: {en: "Name a folder, not a file.", ru: "Нужна папка, а не файл."}
existing-file: {en: Name a file that exists and can be read., ru: "Такого файла нет, или его нельзя прочитать."}
existing-folder: {en: Name a folder that exists and can be read., ru: "Такой папки нет, или её нельзя прочитать."}
extra:
  en: "Unexpected words: {words}. Put a name with spaces in quotes."
  ru: "Лишние слова: {words}. Имя с пробелами возьмите в кавычки."
other: {en: The command is not whole., ru: Команда записана не полностью.}
