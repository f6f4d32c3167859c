"""Modules that have moved since a release, and that still import from where they were."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "mfzprint.limits": "mfzprint.core.limits",
    "mfzprint.options": "mfzprint.config.options",  # UsageError, Options
    "mfzprint.problems": "mfzprint.core.problems",  # ContentError, Diagnostic
    "mfzprint.project": "mfzprint.kit.project",  # Project
    "mfzprint.settings": "mfzprint.config.settings",  # a project's Settings
}


class Redirector:
    """For `sys.meta_path`. An old name gives the very same module as its new one."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        sys.modules[placeholder.__name__] = import_module(MOVED[placeholder.__name__])
