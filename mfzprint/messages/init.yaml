exists:
  en: ["This file is already there, and init never overwrites.", Name a new folder.]
  ru: ["Этот файл уже есть, а init ничего не перезаписывает.", Укажите новую папку.]
done:
  en: 'Wrote {count} files to {folder}. Edit those in content/, then run: mfzprint build "{folder}"'
  ru: 'В {folder} записано файлов: {count}. Поправьте те, что в content/, и запустите: mfzprint build "{folder}"'
