from contextlib import ExitStack

import pytest

from tests.browser import browser, page  # noqa: F401
from tests.kits import copy_starter, run
from tests.site.drivers import DRIVERS
from tests.site.sites import ADDRESS, Host, publish
from tests.site.tabs import PHONE, Tab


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


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    """Gives a browser by its name. Each starts once, when it is first asked for."""
    drivers = {}
    with ExitStack() as running:

        def start(name):
            if name not in drivers:
                drivers[name] = DRIVERS[name](tmp_path_factory.mktemp(name), running)
            return drivers[name]

        yield start


@pytest.fixture(params=DRIVERS)
def tab(request, started):
    """A phone's screen in each browser. Storage is clean on a `Host`, whose origin is new."""
    driver = started(request.param)
    tab = Tab(request.param, driver)
    tab.resize(*PHONE)
    yield tab
    tab.open("about:blank")
    assert not driver.uncaught_errors()
