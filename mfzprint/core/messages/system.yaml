# Why the system refused, by the name of its error.
ENOENT: {en: there is no such file or folder, ru: такого файла или папки нет}
EACCES: {en: permission is denied, ru: нет прав доступа}
EPERM: {en: permission is denied, ru: нет прав доступа}
EROFS: {en: the disk is read-only, ru: диск открыт только для чтения}
ENOSPC: {en: the disk is full, ru: на диске нет места}
EDQUOT: {en: your share of the disk is used up, ru: ваша квота на диске исчерпана}
EFBIG: {en: the file is too large for this disk, ru: файл слишком велик для этого диска}
EEXIST: {en: a file of that name is in the way, ru: мешает файл с таким же именем}
ENOTDIR: {en: a file stands where a folder should be, ru: на месте папки лежит файл}
EISDIR: {en: a folder stands where a file should be, ru: на месте файла лежит папка}
ENAMETOOLONG: {en: the name is too long, ru: имя слишком длинное}
ELOOP: {en: a link is in the way, ru: мешает ссылка}
EBUSY: {en: another program is using it, ru: файл занят другой программой}
EIO: {en: the disk did not answer, ru: диск не отвечает}
other: {en: "the system gave the error {code}", ru: "система сообщила об ошибке {code}"}
