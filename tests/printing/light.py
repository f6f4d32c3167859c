"""A light table: looking through printed sheets, as a person checks them."""

from PIL import Image, ImageChops

DPI, PER_MM = 254, 10

# A back that shows where it is and which way up: a square, 5 mm from its top left corner.
MARKED_BACK = {
    "templates/larp/back.yaml": """
        box:
          - {box: [], anchor: top-left, at: [5, 5], width: 10, height: 10, fill: "#ff00ff"}
        """
}


def mirrored(picture, sideways):
    flip = Image.Transpose
    return picture.transpose(flip.FLIP_LEFT_RIGHT if sideways else flip.FLIP_TOP_BOTTOM)


def drifted(picture, x, y):
    """A page as a printer puts it down, so many mm right and down."""
    return ImageChops.offset(picture, round(x * PER_MM), round(y * PER_MM))


def cut_out(picture, side):
    """One side of a piece from a picture of its page, turned upright."""
    x, y, width, height = (round(mm * PER_MM) for mm in side["box_mm"])
    return picture.crop((x, y, x + width, y + height)).rotate(side["turn"], expand=True)


def dark(picture, below=128):
    return picture.convert("L").point(lambda value: 255 * (value < below))


def in_mm(box):
    return box and [pixels / PER_MM for pixels in box]


def square_on(card):
    """The left, top, right and bottom of the marked back's square, in mm."""
    red, green, _ = card.split()
    return in_mm(ImageChops.subtract(red, green).point(lambda v: 255 * (v > 200)).getbbox())


def square_from_the_front(width=63):
    """Where the square shows through a card whose back is in place and the right way up."""
    return [width - 15, 5, width - 5, 15]


def longest_run(line):
    """The start and the end of the longest dark stretch in a picture one pixel thick, in mm."""
    pixels = dark(line).tobytes()
    run = max(pixels.split(b"\0"), key=len)
    start = pixels.index(run)
    return start / PER_MM, (start + len(run)) / PER_MM
