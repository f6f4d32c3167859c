"""Regular expressions that most runs never use, and so should not spend time compiling."""

import re
from typing import Any, cast


class _Pattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(self._source, self._flags), name)
        return found


def rare_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, but the work is done when one of its methods is first called."""
    return cast(re.Pattern[str], _Pattern(source, flags))
