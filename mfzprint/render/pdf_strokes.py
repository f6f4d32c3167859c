"""PDFium cuts a stroke that has a gradient into straight bits about one unit long, which is coarse
in an icon of 24 units. So such strokes are written in smaller units. Gradients stay where they are,
since they do not follow the units."""

import re

# From the choice of the gradient, through the pen and the path, to the end of that state.
_STROKE = re.compile(rb"(?<=/Pattern CS)(/\w+ SCN)([-\d.\s\[\]wMJjdmlch]+)(?=[SB]\*?\s+Q)")
_LENGTHS = re.compile(rb"([-\d.\s\[\]]+)([a-zA-Z])")
_NUMBER = re.compile(rb"-?[\d.]+")
_REACH = 4000  # the largest length afterwards


def smoothed(content: bytes) -> bytes:
    return _STROKE.sub(_in_smaller_units, content)


def _in_smaller_units(stroke: re.Match[bytes]) -> bytes:
    gradient, steps = stroke.groups()
    times = int(_REACH / max([1, *(abs(float(each)) for each in _NUMBER.findall(steps))]))
    if times < 2:
        return stroke[0]

    def enlarged(step: re.Match[bytes]) -> bytes:
        if step[2] in b"MJj":  # the shapes of corners and ends are not lengths
            return step[0]
        return _NUMBER.sub(lambda number: b"%.4f" % (float(number[0]) * times), step[0])

    units = b" %.10f 0 0 %.10f 0 0 cm %d w " % (1 / times, 1 / times, times)
    return gradient + units + _LENGTHS.sub(enlarged, steps)
