"""The licences of all that the static workshop has besides the page's own libraries."""

import json
from importlib import metadata

from scripts.workshop import packages
from scripts.workshop.tools import NODE_MODULES, ROOT, unzipped

_PYTHON = (
    "Pyodide holds CPython, under the Python Software Foundation License: "
    "https://docs.python.org/3/license.html"
)


def licences(node_packages):
    sections = {"mfzprint": [(ROOT / "LICENSE").read_bytes()], "Python": [_PYTHON.encode()]}
    for name in node_packages:
        folder = NODE_MODULES / name
        about = json.loads((folder / "package.json").read_bytes())
        source = about["repository"]
        said = (
            f"{about['license']}. Source: {source['url'] if isinstance(source, dict) else source}"
        )
        texts = [path for path in sorted(folder.iterdir()) if packages.is_licence(path.name)]
        sections[f"{name} {about['version']}"] = [said.encode(), *map(_read, texts)]
    for name in packages.names():
        sections[packages.pinned(name).replace("==", " ")] = _of_python_package(name)
    parts = (
        part for title in sections for part in (f"==== {title} ====".encode(), *sections[title])
    )
    return "\n\n".join(part.decode(errors="replace") for part in parts).encode()


def _read(path):
    return path.read_bytes()


def _of_python_package(name):
    def is_wanted(path):
        is_patterns_licence = path.endswith(("README_hyph_en_US.txt", "README_hyph_ru_RU.txt"))
        return is_patterns_licence or (packages.is_licence(path) and not path.endswith(".py"))

    if name in packages.WEBASSEMBLY:
        files = unzipped(packages.wheel(name), is_wanted)
    else:
        files = packages.installed(name, is_wanted)
    about = metadata.metadata(name)
    named = about.get("License-Expression") or about.get("License") or ""
    return list(dict.fromkeys(files.values())) or [named.encode()]
