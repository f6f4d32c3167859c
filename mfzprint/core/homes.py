"""What a user names as a project → where its parts are. It is a folder, or one workbook."""

import os
from pathlib import Path
from typing import NamedTuple

from mfzprint.core import files

WORKBOOKS = (".xlsx", ".ods")
USUAL_WORKBOOK = "event"  # a folder with no content/ stands for the workbook of this name in it


class Home(NamedTuple):
    """`root` holds output/, keys/ and templates/. Pictures are named from `content`."""

    root: Path
    content: Path
    workbook: Path | None = None

    @property
    def exists(self) -> bool:
        return self.workbook is not None or self.content.is_dir()


def home_of(named: Path | None) -> Home:
    path = named or Path()
    if files.is_file(path):
        return Home(path.parent, path.parent, path)
    if not os.path.isdir(path / "content"):  # noqa: PTH112 - it may be any word that was typed
        for suffix in WORKBOOKS:
            if files.is_file(workbook := path / (USUAL_WORKBOOK + suffix)):
                return Home(path, path, workbook)
    return Home(path, path / "content")
