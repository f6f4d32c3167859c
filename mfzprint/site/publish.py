"""A project → the files of its site → a folder. The same project always gives the same bytes."""

import hashlib
import string
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from mfzprint.core.files import is_inside
from mfzprint.core.messages import LANGUAGES, Phrase, phrase
from mfzprint.core.problems import Diagnostic, Problems, Refusal, error, whole_file
from mfzprint.games.larp.signing import keys
from mfzprint.kit.project import Project
from mfzprint.kit.studio import Studio
from mfzprint.output.folder import Output
from mfzprint.site import calculator, public, webfonts
from mfzprint.site.downloads import downloads
from mfzprint.site.markup import Pen, Styles, svg_file
from mfzprint.site.pages import Shared, environment, pages

# What scripts can put on a page, beyond the letters that are in its HTML.
_TYPED = string.ascii_letters + string.digits + string.punctuation + " \u00a0−—"


class Site(NamedTuple):
    files: dict[str, bytes]
    warnings: list[Diagnostic]
    notes: list[Phrase]


def publish(project: Project, folder: Path, language: str) -> Site:
    """Make the site, then write it. If anything fails, the folder is left as it was."""
    if is_inside(project.root, folder):
        refused = Problems([error(whole_file(folder), "site.holds-project")])
        refused.raise_if_failed(language)
    site = make(project, language)
    with Output(folder, "site", language) as output:
        for path, data in site.files.items():
            output.write(path, data)
        output.commit_listing()
    return site


def make(project: Project, language: str) -> Site:
    """`language` is the one that the site opens in. Raises ContentError with what is wrong."""
    project.problems.raise_if_failed(language)
    problems = Problems(project.problems)
    try:
        key = _public_key(project)
        files = _files(project, language, key, problems)
    except Refusal as refusal:
        problems.add(refusal.problem)
    problems.raise_if_failed(language)
    return Site(files, problems.diagnostics(language), _notes(project, key))


def _public_key(project: Project) -> bytes | None:
    key = keys.public_key(project.root) if "larp" in project.content else None
    return key.public_bytes_raw() if key else None


def _files(project: Project, main: str, key: bytes | None, problems: Problems) -> dict[str, bytes]:
    tabletop = project.content.get("tabletop")
    shared = Shared(main, key, tabletop and calculator.attack_table(tabletop.rules), Styles())
    files: dict[str, bytes] = {}
    texts: dict[str, str] = {}
    for language in sorted(LANGUAGES, key=lambda each: each != main):
        studios = {paper: public.studio(project, language, paper) for paper in public.PAPERS}
        offered = downloads(studios, problems)
        problems.raise_if_failed(main)
        for download in offered:
            files |= {pdf.path: pdf.data for pdf in download.pdfs}
            files[download.thumbnail.path] = download.thumbnail.data
        studio = studios[public.PAPERS[0]]
        texts |= pages(studio, offered, shared)
        problems.extend(studio.problems)
    pen = Pen(studio, shared.styles)
    fonts = webfonts.web_fonts(pen.theme, set(_TYPED).union(*texts.values()))
    files |= {font.path: font.data for font in fonts}
    texts["fonts/LICENSE.txt"] = webfonts.licences(fonts)
    texts |= _assets(studio, pen, fonts)
    files |= {path: text.encode("utf-8", "replace") for path, text in texts.items()}
    return dict(sorted((files | {"sw.js": _service_worker(files)}).items()))


def _assets(studio: Studio, pen: Pen, fonts: list[webfonts.WebFont]) -> dict[str, str]:
    static = (resources.files("mfzprint.site") / "static").iterdir()
    shipped = (file for file in static if file.name.endswith((".css", ".js")))
    assets = {f"assets/{file.name}": file.read_text("utf-8") for file in shipped}
    values = {"colours": pen.theme.colours, "fonts": fonts, "rules": pen.styles.rules()}
    for name in ("theme.css", "guilloche.svg"):
        assets[f"assets/{name}"] = environment().get_template(name).render(values)
    emblem = "frame" if "tabletop" in studio.project.content else "seal"
    return assets | {"assets/icon.svg": svg_file(pen.drawing(emblem, "navy"))}


def _service_worker(files: dict[str, bytes]) -> bytes:
    """PDFs are not kept: they are most of the site's weight, and nobody prints in a forest."""
    kept = sorted(path for path in files if not path.endswith(".pdf"))
    version = hashlib.sha256(b"".join(hashlib.sha256(files[path]).digest() for path in kept))
    template = environment().get_template("sw.js")
    return template.render(version=version.hexdigest()[:16], files=kept).encode()


def _notes(project: Project, key: bytes | None) -> list[Phrase]:
    if "larp" not in project.content:
        return []
    address = project.content["larp"].event.site
    if not key:
        return [phrase("site.no-key")]
    if not address:
        return [phrase("site.no-address")]
    secure = address.startswith("https:")
    return [phrase("site.address" if secure else "site.insecure", address=address)]
