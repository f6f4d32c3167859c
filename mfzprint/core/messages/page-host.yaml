taken:
  en: This project is now open in another tab, so nothing can be changed in this one.
  ru: Этот проект теперь открыт в другой вкладке, поэтому здесь ничего изменить нельзя.
crashed:
  en: The workshop had to start again, perhaps for lack of memory. Your project is as it was before this step; try it once more.
  ru: Мастерской пришлось перезапуститься — возможно, не хватило памяти. Проект остался таким, каким был до этого шага; попробуйте ещё раз.
