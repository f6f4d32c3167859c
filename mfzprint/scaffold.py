"""A new project folder, made from the starter kit."""

from pathlib import Path

from mfzprint import files
from mfzprint.problems import Problems, whole_file


def create_project(folder: Path, language: str, game: str | None, templates: bool) -> list[Path]:
    """Write the files, or raise ContentError and write none if one of them is already there."""
    sources = [files.STARTER / "content" / "game.yaml"]
    sources += sorted((files.STARTER / "content").glob(f"{game or '*'}/*.yaml"))
    sources += sorted(
        p for p in (files.STARTER / "templates").rglob("*") if templates and p.is_file()
    )
    wanted = {folder / source.relative_to(files.STARTER): source.read_bytes() for source in sources}
    settings = folder / "content" / "game.yaml"
    wanted[settings] = wanted[settings].replace(b"language: en", f"language: {language}".encode())
    problems = Problems()
    for path in wanted:
        if path.exists():
            problems.error(whole_file(path), "init.exists")
    problems.raise_if_failed(language)
    for path, data in wanted.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return list(wanted)
