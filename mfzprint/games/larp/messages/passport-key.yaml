title: {en: Signing key, ru: Ключ подписи}
about:
  en: With a key, every passport gets a signed QR code and a check code, so that a master can tell a genuine one from a forged or outdated one.
  ru: С ключом на каждом паспорте появятся подписанный QR-код и проверочный код. По ним мастер отличит подлинный паспорт от поддельного или устаревшего.
signed: {en: Passports are signed, ru: Паспорта подписываются}
unsigned: {en: Passports will go out unsigned, ru: Паспорта выйдут без подписи}
unsigned-means:
  en: They will have no code, and nobody will be able to check them.
  ru: На них не будет кода, и проверить их будет нельзя.
care:
  en: Keep the key's file somewhere safe, and give it to no player. Whoever has it can issue passports, and without it you cannot.
  ru: Храните файл ключа в надёжном месте и не давайте его игрокам. С ним любой может выпускать паспорта, а без него не сможете и вы.
lost: {en: The key that signed the passports is missing, ru: "Нет ключа, которым подписаны паспорта"}
lost-means:
  en: New passports would not pass the same check as those that you have already made.
  ru: Новые паспорта не пройдут ту же проверку, что уже выпущенные.
not-a-key:
  en: [This file is not a signing key., "Choose the one that you saved; its name ends in .pem."]
  ru: [Этот файл — не ключ подписи., "Выберите тот, который вы сохранили: его имя кончается на .pem."]
has-another:
  en: [This project has a key already., "It is never replaced, since that would void every printed passport."]
  ru: [У этого проекта уже есть ключ., "Заменить его нельзя: все напечатанные паспорта стали бы недействительны."]
