import pytest
from hypothesis import HealthCheck, settings

import mfzprint
from tests.kits import Kit, copy_starter

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """Builds the starter kit, once for each set of flags. Do not change the result."""
    root = copy_starter(tmp_path_factory.mktemp("starter"))
    project, built = mfzprint.load(root), {}

    def build(**flags):
        key = repr(sorted(flags.items()))
        if key not in built:
            out = tmp_path_factory.mktemp("kit")
            mfzprint.build(project, out=out, **flags)
            built[key] = Kit(out)
        return built[key]

    return build
