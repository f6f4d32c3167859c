"""The public documents → PDFs on each paper, and a thumbnail of each."""

import io
from collections.abc import Mapping
from typing import NamedTuple

import pypdfium2

from mfzprint.core.problems import Problems
from mfzprint.kit.studio import Studio
from mfzprint.render.pdf import write_pdf
from mfzprint.site import public

THUMBNAIL_WIDTH = 420  # pixels: twice the width at which it is shown


class Pdf(NamedTuple):
    paper: str
    path: str
    pages: int
    data: bytes


class Thumbnail(NamedTuple):
    path: str
    width: int
    height: int
    data: bytes


class Download(NamedTuple):
    game: str
    name: str
    title: str
    pdfs: list[Pdf]
    thumbnail: Thumbnail


def downloads(studios: Mapping[str, Studio], problems: Problems) -> list[Download]:
    """`studios` are of one language, by paper. What is wrong with them goes to `problems`."""
    titles: dict[str, str] = {}
    pdfs: dict[str, list[Pdf]] = {}
    for paper, studio in studios.items():
        language = studio.options.lang
        documents = studio.documents(public.documents(studio.project))
        sheets = {name: studio.impose(studio.lay_out(name, d)) for name, d in documents.items()}
        problems.extend(studio.problems)
        for name, printed in sheets.items():
            if printed and not problems.failed:
                path = f"files/{name.replace('/', '-')}-{language}-{paper}.pdf"
                pdf = Pdf(paper, path, len(printed.pages), write_pdf(printed, language))
                titles[name] = documents[name].title
                pdfs.setdefault(name, []).append(pdf)
    found = []
    for name, own in pdfs.items():
        game, _, short = name.partition("/")
        found.append(Download(game, short, titles[name], own, _thumbnail(own[0])))
    return found


def _thumbnail(pdf: Pdf) -> Thumbnail:
    document = pypdfium2.PdfDocument(pdf.data)
    try:
        page = document[0]
        picture = page.render(scale=2 * THUMBNAIL_WIDTH / page.get_width()).to_pil().reduce(2)
    finally:
        document.close()
    data = io.BytesIO()
    picture.convert("RGB").save(data, "WEBP", quality=72)
    return Thumbnail(
        pdf.path.removesuffix(".pdf") + ".webp", picture.width, picture.height, data.getvalue()
    )
