"""What the other steps share: Node, archives, and a cache for whatever is slow to make."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
NODE_MODULES = ROOT / "node_modules"
CACHE = NODE_MODULES / ".cache" / "mfzprint"


def node(script, given=b""):
    """What a script of this folder writes, when it reads `given`."""
    program = shutil.which("node")
    if not program or not (NODE_MODULES / "pyodide").is_dir():
        sys.exit('This needs Node.js, and the packages that "npm ci" installs.')
    line = [program, HERE / script]
    return subprocess.run(line, input=given, stdout=subprocess.PIPE, cwd=ROOT, check=True).stdout


def digest(*things):
    whole = b"".join(hashlib.sha256(thing).digest() for thing in things)
    return hashlib.sha256(whole).hexdigest()[:16]


def cached(name, make):
    """The bytes that `make` gives. `name` must be another whenever they would be."""
    path = CACHE / name
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        staged = path.with_name(f"{name}.{os.getpid()}-{threading.get_ident()}")
        staged.write_bytes(make())
        staged.replace(path)  # another build may be making it too
    return path.read_bytes()


def zipped(files, compression=zipfile.ZIP_STORED, after=b""):
    """With no dates, so that the same files give the same bytes. `after` is a zip to add to."""
    with zipfile.ZipFile(archive := io.BytesIO(after), "a") as writing:
        for path in sorted(files):
            writing.writestr(zipfile.ZipInfo(path), files[path], compression)
    return archive.getvalue()


def unzipped(archive, is_wanted=bool):
    with zipfile.ZipFile(io.BytesIO(archive)) as reading:
        paths = (path for path in reading.namelist() if not path.endswith("/"))
        return {path: reading.read(path) for path in filter(is_wanted, paths)}


def files_in(folder, prefix=""):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if "__pycache__" not in path.parts
    }
