damaged:
  en: ["The journal of what is on paper is damaged.", 'Restore it from your copy, or from {earlier} beside it, which lacks only the last record. Or move it away, and run "mfzprint printed" to start a new one.']
  ru: ["Журнал напечатанного повреждён.", "Восстановите его из своей копии или из соседнего файла {earlier}: там нет только последней записи. Или уберите его и начните новый командой «mfzprint printed»."]
newer:
  en: ["This journal is of format {format}, and this mfzprint knows only up to {known}.", Update mfzprint.]
  ru: ["Этот журнал записан в формате {format}, а эта версия mfzprint знает форматы только до {known}.", Обновите mfzprint.]
