"""What `scripts/run.py workshop` writes."""

import ast
import re

import pytest

from scripts.workshop import packages
from scripts.workshop.folder import write_workshop
from scripts.workshop.parts import PYODIDE
from scripts.workshop.tools import ROOT, files_in, unzipped
from scripts.workshop.trimming import is_used, is_used_of_python
from tests.workshop.publishing import static_folder  # noqa: F401


def imported_at_the_top(path, source):
    """By pattern, since Python 3.11 cannot parse Pyodide's library."""
    for line in re.findall(
        rb"^(?:from \S+ import (?:\([^)]*\)|.*)|import [\w., ]+$)", source, re.M
    ):
        try:
            [node] = ast.parse(line).body
        except SyntaxError:  # prose in a docstring
            continue
        package = path.split("/")[: -node.level] if getattr(node, "level", 0) else []
        start = [*package, *filter(None, [getattr(node, "module", "")])]
        yield ".".join(start)
        yield from (".".join([*start, name.name]) for name in node.names)


def test_nothing_that_is_sent_needs_what_is_left_out(static_folder):  # noqa: F811
    def is_source(path):
        return path.endswith(".py")

    ours = files_in(ROOT / "mfzprint", "mfzprint/")
    for name in packages.names():
        ours |= packages.installed(name, is_source)
    standard = unzipped((PYODIDE / "python_stdlib.zip").read_bytes(), is_source)
    sources = standard | {path: ours[path] for path in filter(is_source, ours)}
    sent = {path for path in sources if (is_used_of_python if path in standard else is_used)(path)}
    left_out = {
        re.sub(r"(/__init__)?\.py$", "", p).replace("/", ".") for p in sources.keys() - sent
    }
    left_out |= {"click", "starlette", "uvicorn", "watchfiles", "cryptography", "zxingcpp"}
    needs = {(path, name) for path in sent for name in imported_at_the_top(path, sources[path])}
    assert ("fontTools/misc/loggingTools.py", "timeit") in needs
    # pypdf tries each of its ciphers in turn.
    assert {each for each in needs if each[1] in left_out and "_crypt_" not in each[0]} == set()


def test_it_is_the_same_each_time_and_replaces_the_last(static_folder, tmp_path):  # noqa: F811
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine/python-0.bin").write_bytes(b"old")
    (tmp_path / "engine.json").write_text("{}")
    assert write_workshop(tmp_path) <= 20_000_000
    assert files_in(tmp_path) == files_in(static_folder)


def test_it_is_not_written_among_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="holds other files"):
        write_workshop(tmp_path)
    assert files_in(tmp_path) == {"index.html": b"mine"}


def test_it_has_the_licence_of_all_that_it_holds(static_folder):  # noqa: F811
    parts = re.split(
        r"^==== (\S+).* ====$", (static_folder / "licences.txt").read_text("utf-8"), flags=re.M
    )
    texts = dict(zip(parts[1::2], parts[2::2], strict=True))
    wanted = {*packages.names(), "pyodide", "@imagemagick/magick-wasm", "zxing-wasm", "mfzprint"}
    assert [name for name in wanted if not texts.get(name, "").strip()] == []
    assert "libheif" in texts["@imagemagick/magick-wasm"]
