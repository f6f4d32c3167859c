import pytest

from tests.browser import browser, page  # noqa: F401
from tests.kits import copy_starter, run
from tests.site.sites import ADDRESS, Host, publish


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """The starter, with a key and a site's address. Do not change it."""
    root = copy_starter(tmp_path_factory.mktemp("signed"))
    with (root / "content/larp/event.yaml").open("a", encoding="utf-8") as event:
        event.write(f"\nsite: {ADDRESS}\n")
    run("keygen", root)
    return root


@pytest.fixture(scope="session")
def site(project):
    return publish(project)


@pytest.fixture
def host(site):
    """The site on a local server, under /station/."""
    with Host({"station": site}) as serving:
        yield serving


@pytest.fixture
def phone(page):  # noqa: F811
    page.set_viewport_size({"width": 360, "height": 740})
    return page
