"""A flag whose value is well formed, but names something that the project lacks."""

from mfzprint.core.messages import say
from mfzprint.options import UsageError


def usage_error(
    key: str, language: str, guess: str | None = None, /, **values: object
) -> UsageError:
    hint = f" {say('general.guess', language, guess=guess)}" if guess else ""
    return UsageError(say(key, language, **values) + hint)
