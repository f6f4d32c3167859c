"""The path of a picture, with how it is to be fitted and which point of it to keep."""

from mfzprint.core.text import UserText

Point = tuple[float, float]  # shares of the width and the height, from the top left


class Framed(UserText):
    """A picture's path. It equals another only if both are framed alike."""

    __slots__ = ("fit", "focus")

    fit: str | None
    focus: Point | None

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True and framing_of(self) == framing_of(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def framed(path: UserText, fit: str | None, focus: Point | None = None) -> Framed:
    result = Framed(path)
    result.place, result.field, result.emphasis = path.place, "image", ()
    result.fit, result.focus = fit, focus
    return result


def framing_of(path: object) -> tuple[str | None, Point | None]:
    return (path.fit, path.focus) if isinstance(path, Framed) else (None, None)


def is_all_picture(path: UserText | None) -> bool:
    return framing_of(path)[0] == "full"
