"""Which edition of a site a page belongs to."""

import datetime
import os

from mfzprint.assets.words import Words


def made_on(words: Words) -> str:
    """Today, in words. SOURCE_DATE_EPOCH stands in for it, as in other reproducible builds."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    if epoch.isdecimal():
        day = datetime.datetime.fromtimestamp(int(epoch[:11]), datetime.UTC).date()
    else:
        day = datetime.date.today()
    return f"{words.date(day.isoformat())} {day.year}"
