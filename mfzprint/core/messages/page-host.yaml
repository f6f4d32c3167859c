taken:
  en: This project is now open in another tab, so nothing can be changed in this one.
  ru: Этот проект теперь открыт в другой вкладке, поэтому здесь ничего изменить нельзя.
crashed:
  en: The workshop had to start again, perhaps for lack of memory. Your project is as it was before this step; try it once more.
  ru: Мастерской пришлось перезапуститься — возможно, не хватило памяти. Проект остался таким, каким был до этого шага; попробуйте ещё раз.
no-download:
  en: The workshop could not finish downloading. Check your connection; it keeps trying.
  ru: Мастерской не удалось загрузиться до конца. Проверьте подключение к интернету; загрузка продолжится сама.
cannot-start:
  en: The workshop cannot start in this browser. Your projects are kept. Close other tabs or update the browser, then reload the page.
  ru: Мастерская не запускается в этом браузере. Проекты сохранены. Закройте другие вкладки или обновите браузер, а затем откройте страницу заново.
plain-http:
  en: The workshop works only at an address that starts with https://.
  ru: Мастерская работает только по адресу, который начинается с https://.
