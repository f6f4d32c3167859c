import pytest

from tests.kits import build, run


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """The game's starter, built once for each language. Do not change the result."""
    root, built = tmp_path_factory.mktemp("rapid") / "game", {}
    run("init", root, "--game", "rapid-attack")

    def in_language(language="en"):
        if language not in built:
            built[language] = build(root, "--lang", language, out=root / language)
        return built[language]

    return in_language
