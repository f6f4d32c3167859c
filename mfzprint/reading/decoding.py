"""Bytes → text, for YAML and text tables alike."""

from mfzprint.problems import Place, Refusal


def decode(data: bytes, place: Place) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(place, "reading.encoding") from None
