"""The engine → the parts that every visit loads, and the extras that few projects need."""

import json
import lzma
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor

from PIL import ImageCms

from mfzprint.assets.built_in_fonts import BUILT_IN, package_folder
from mfzprint.assets.spare_fonts import SPARE
from mfzprint.assets.svg import lettering
from mfzprint.core.packages import GAME_ICONS
from scripts.workshop import packages
from scripts.workshop.tools import (
    HERE,
    NODE_MODULES,
    ROOT,
    cached,
    digest,
    files_in,
    node,
    unzipped,
    zipped,
)
from scripts.workshop.trimming import is_used, is_used_of_python

PYODIDE = NODE_MODULES / "pyodide"
MAGICK = NODE_MODULES / "@imagemagick" / "magick-wasm"
IN_EXTRAS = ("typst", "pypdf", "cramjam", "pymupdf-fonts")
SLICE_BYTES = 2_000_000  # a worker that waits for a file can tell its progress only between files
_NO_PILLOW = b'''"""ReportLab imports Pillow, and does not need it for our work."""
Image, __version__ = None, "none"
'''


def engine_files():
    """The parts with engine.json, and the extras. A path has the hash of its file."""
    makers = {"python": _python, "packages": _packages, "fonts": _fonts}
    makers |= {"mfzprint": _mfzprint, "codecs": _codecs}  # in the order in which they are needed
    with ThreadPoolExecutor() as pool:
        packed = dict(pool.map(lambda name: (name, _packed(makers[name]())), makers))
    parts, extras = {}, {}

    def listed(files, name, data):
        # Hosts leave a file with this ending as it is.
        files[path := f"engine/{name}-{digest(data)}.bin"] = data
        return {"path": path, "bytes": len(data)}

    inventory = {
        "parts": [{"name": name, **listed(parts, name, data)} for name, data in packed.items()],
        "extras": {
            name: [listed(extras, name, piece) for piece in _slices(archive)]
            for name, archive in _extras().items()
        },
    }
    return parts | {"engine.json": json.dumps(inventory).encode()}, extras


def _slices(data):
    return [data[start : start + SLICE_BYTES] for start in range(0, len(data), SLICE_BYTES)]


def _packed(files):
    """By xz, since few hosts compress such files, and none as well."""
    archive = zipped(files)
    return cached(f"{digest(archive)}.xz", lambda: lzma.compress(archive, check=lzma.CHECK_CRC32))


def _compiled(files, optimize):
    """With bytecode in place of the source, which spares a browser seconds at each start."""
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    job = zipped(sources | {"optimize": str(optimize)})
    tools = [(HERE / "bytecode.mjs").read_bytes(), (PYODIDE / "package.json").read_bytes()]
    bytecode = cached(f"{digest(job, *tools)}.zip", lambda: node("bytecode.mjs", job))
    return {path: files[path] for path in files.keys() - sources.keys()} | unzipped(bytecode)


def _python():
    library = unzipped((PYODIDE / "python_stdlib.zip").read_bytes(), is_used_of_python)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock),
        "python_stdlib.zip": zipped(_compiled(library, optimize=2)),
    }


def _packages():
    files = {"PIL/__init__.py": _NO_PILLOW}
    for name in packages.names():
        if name in IN_EXTRAS or name.startswith("fontpkg-"):
            continue
        if name in packages.WEBASSEMBLY:
            files |= unzipped(packages.wheel(name), is_used)
        else:
            files |= packages.installed(name, is_used)
    return _compiled(files, optimize=2)


def _fonts():
    """The styles that a theme can name, and each package's licence, which the site publishes."""
    files = {}
    for cut in {cut for family in BUILT_IN.values() for cut in family}:
        folder = package_folder(cut.package)
        files[f"{folder.name}/files/{cut.file}.ttf"] = cut.read()
        for path in filter(lambda path: path.is_file(), folder.iterdir()):
            files[f"{folder.name}/{path.name}"] = path.read_bytes()
    return files


def _mfzprint():
    """As a wheel has it."""
    files = files_in(ROOT / "mfzprint", "mfzprint/")
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]
    for source, target in tools["hatch"]["build"]["targets"]["wheel"]["force-include"].items():
        files |= files_in(ROOT / source, f"{target}/")
    return _compiled({path: files[path] for path in filter(is_used, files)}, optimize=2)


def _codecs():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    writer = NODE_MODULES / "zxing-wasm/dist/writer/zxing_writer.wasm"
    return {
        "magick.wasm": (MAGICK / "dist/x86/magick.wasm").read_bytes(),
        "srgb.icc": srgb[:24] + bytes(12) + srgb[36:],  # without the time at which it was made
        "zxing_writer.wasm": writer.read_bytes(),
    }


def _extras():
    """By the names that `system.need` is given. Each is a zip, to unpack among the packages."""
    styles = {}
    for folder in lettering.font_folders():
        styles |= files_in(folder, f"{folder.parent.name}/{folder.name}/")
    styles = {path: styles[path] for path in styles.keys() - _fonts().keys()}
    lettered = cached(f"{digest(zipped(styles))}.zip", lambda: zipped(styles, zipfile.ZIP_DEFLATED))
    # pypdf reads what Typst writes. It goes last, so that a change to it leaves the slices before.
    pypdf = _compiled(packages.installed("pypdf", is_used), optimize=2)
    svg = zipped(pypdf, zipfile.ZIP_DEFLATED, after=packages.wheel("typst"))
    spare = {extra: _spare_fonts(extra) for extra in sorted({family.extra for family in SPARE})}
    icons = {GAME_ICONS.relative_to(ROOT).as_posix(): GAME_ICONS.read_bytes()}
    extras = {"svg": svg, "svg-text": lettered, "woff2": packages.wheel("cramjam")}
    return extras | spare | {"game-icons": zipped(icons, zipfile.ZIP_DEFLATED)}


def _spare_fonts(extra):
    """Each font is a module of its own. The site reads the licence from the package's metadata."""
    modules = ["__init__", *(name for each in SPARE if each.extra == extra for name in each.files)]
    wanted = (*(f"/{module}.py" for module in modules), "/LICENSE.txt", "/METADATA")
    files = packages.installed("pymupdf-fonts", lambda path: path.endswith(wanted))
    return zipped(files, zipfile.ZIP_DEFLATED)
