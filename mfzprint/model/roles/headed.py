"""The headers that people give to each kind of column, in several languages."""

import re

from mfzprint.model.roles.patterns import AFFILIATION, among, whole

_PIECES = "(cards?|copies|tokens|tiles|badges|labels|prints)"
COUNT = whole(
    r"((card|deck|print|copy|total) ?)?(count|qty|quantity|copies)( (in|per) deck| to print)?"
    r"|(number|num|no|nb|amount|quantity|count) ?(of ?)?(copies|cards|prints|in ?deck|to ?print)"
    r"|(in|per) deck|cnt|qnt|qnty|quant|dupl(ication|icates)|dupes|how many|anzahl|cantidad"
    r"|quantit[eéà]|quantidade|aantal|antal|exemplaires|copias|ilość|кількість"
    r"|((количество|кол во|число) )?(копий|экземпляров|экз|штук|шт|в колоде)|копии|кол|колво"
    r"|(количество|кол во|число) карт(очек)?"
)
PERHAPS_A_COUNT = re.compile(
    rf"^ (|n|nb|num|number|amount|amt|total|freq|frequency|repeats?|times|multiplicity|print"
    r"|supply|stock|iterations?|repetitions?|reps|multiples?|dups?|exemplare|stück"
    rf"|instances|occurrences|nombre|menge|число|сколько|повторы?|(of )?{_PIECES}) $"
    r"| (\w*((?<!ac)(?<!dis)count|qty|quantity|copies)|количество|кол во) "
)
ANOTHER_COUNT = among("qty|quantity|copies")
FIRST_NAME = whole(
    r"((your|attendee|guest) )?(first|given|fore) ?names?|first|fname|vorname|pr[eé]nom|voornaam"
    r"|primeiro nome|imię|f[oö]rnamn|fornavn|etunimi"
)
MIDDLE_NAME = whole("middle ?(name|initial)|patronymic( name)?|(ваше )?отчество|по батькові")
BARE_NAME = whole("name|имя|nombre|nome|ваше имя")
LAST_NAME = whole(
    r"((your|attendee|guest) )?(last|family|sur) ?names?|last|lname|nachname|nom|achternaam"
    r"|apellidos?|cognome|sobrenome|nazwisko|příjmení|efternamn|efternavn|sukunimi|soyad[ıi]?"
    r"|(ваша )?фамилия|прізвище"
)
NAME_TO_PRINT = whole(
    r"(display|badge|printed|full|card) ?name|name (on|for) .*badge|фио|ф и о|піб"
    r"|nom(e|bre) completo|nom complet|họ (và )?tên|imię i nazwisko|nama( lengkap)?"
)
NAME = among(
    r"(card|item|spell|nick)?(name|title)|heading|headline|nom|nombre|nome|naam|namn|navn|nazwa"
    r"|titel|titre|t[ií]tulo|titolo|название|наименование|заголовок|имя|назва|jm[eé]no|n[aá]zev|nimi"
    r"|이름|성명|名前|氏名|姓名|名称"
)
THING = whole(
    r"card|item|spell|character|monster|creature|word|term|attendee|guest|participant|speaker"
    r"|карта|карточка|предмет|заклинание|персонаж|участник|гость|слово"
)
OF_A_PERSON = among(
    r"\w*name|first|last|nom|nombre|nome|attendee|guest|participant|speaker"
    r"|имя|фамилия|фио|участник"
)
OF_A_WORK = among("artist|author|director|year|исполнитель|автор|год")
EVENT = whole(r"(event|conference)( ?(name|title))?|мероприятие|конференция")
HEADS_A_LIST = among(r"list|questions?|answers?|prompts?|company|role|список|вопрос|ответ")
ANOTHERS = among(
    r"file|image|icon|art|artist|user|company|organi[sz]ation|job|team|set|deck|font|event|ticket"
    r"|faction|class|type|ability|attack|skill|effect|country|school|contact|size|colou?r|файла|команды"
)
TEXT = whole(
    r"((card|main|body|rules?|effect|ability|oracle|game|item|spell|player( \w+)?) ?)?"
    r"(text|txt|desc|descr|description|effects?|rules?|body|content|ability|abilities)"
    r"|details|info|phrase|фраза"
    r"|what it does|beschreibung|effekt|texte|effet|texto|efecto|descripci[oó]n|descrição|testo"
    r"|descrizione|tekst|opis|эффект|действие|что делает|правила|свойство|(текст|описание) \w+"
)
DESCRIPTION = whole("desc|descr")  # needs no label, even beside other texts
FLAVOUR = re.compile(
    r" (\w*flavou?r(text)?|fluff|lore|quote|snark|цитата|флейвор|лор|художественный|атмосферный) "
)
COST = whole(
    r"((card|mana|energy|gold|play|casting|action|resource|ap|time) ?)?cost|price|mana|kosten|prix"
    r"|co[uû]t|cost[eo]|custo|koszt|стоимость|цена|мана"
)
PRICE = whole("price|стоимость|цена")
TYPE = whole(
    r"((card|item|spell|handout|prop|unit) ?)?(type|kind|category)|types|typ|tipo|tipus"
    r"|type ?(line( left)?|keywords?|tags?)|type of \w+"
    r"|(participant|attendee|badge|guest) ?(type|category)"
    r"|(тип|вид|категория)( карты| предмета)?"
)
ART = whole(
    r"((card|main|front) ?)?(art|artwork|img|image|illustration|pic|picture|photo|portrait|arte"
    r"|bild|foto|image[mn]|immagine|obrazek|арт|иллюстрация|фото|портрет|рисунок)"
    r"( ?(file|name|path|url|link|src)){0,2}"
)
ICON = among(r"(\w*(?<!lex)(?<!sil)ic[oô]n[aeo]?s?|ikona?|иконка|значок)\d?")
SYMBOL = whole("symbole?|glyph|emblem|logo|graphic|sprite")
SIGN = among(r"(symbol|glyph|emblem|logo|flag|suit|символ|флаг|логотип|масть)e?s?\d?")
QR = whole(r"qr ?(code|код)?( (url|link|data|text|content))?")
BACK = among("back|cardback|рубашка|оборот")
ORNAMENT = among("background|bg|frame|border|overlay|template|фон|рамка")
ADDRESS = among(
    r"e ?mail|mail|courriel|correo|(t[eé]l[eé])?phone|tel[eé]fon\w*|mobile?|m[oó]vil|cell|celular"
    r"|t[eé]l|handy|portable|whatsapp|contact|điện thoại|почта|почты|тел|телефона?"
)
BANK_CARD = whole(r"(credit )?card ?(type|number|no)")
WORKPLACE = among(rf"({AFFILIATION})(name)?|department|отдел")
ON_A_BADGE = among(
    r"title|role|position|job|pronouns?|team|group|faction|class|character|country|city|table|type"
    r"|category|nick(name)?|handle|twitter|github|school|track|должность|роль|команда"
    r"|occupation|profession|designation|cargo|função|fonction|funktion|rolle|rol|[eé]quipe|equipo"
    r"|categor[ií]a|cat[eé]gorie|apelido|pa[ií]s|pays|land|ciudad|cidade|ville|stadt|chức vụ"
    r"|группа|фракция|класс|персонажа?|страна|город|стол|ник"
)
