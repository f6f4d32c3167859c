"""A flag whose value is well formed, but names something that the project lacks."""

from mfzprint.config.options import UsageError
from mfzprint.core.messages import say


def usage_error(
    key: str, language: str, guess: str | None = None, /, **values: object
) -> UsageError:
    hint = f" {say('general.guess', language, guess=guess)}" if guess else ""
    return UsageError(say(key, language, **values) + hint)
