"""One thread in the browser: long work lets a keystroke go first, and can be given up."""

import pytest

from benchmarks.events import write_event
from tests.workshop.publishing import Engine, publishing, static_folder  # noqa: F401

HELPERS = """() => {
  window.ask = (method, path, query = {}, more = {}) =>
    workshopHost.call(path, { method, query: new URLSearchParams(query), ...more });
  window.sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
}"""


@pytest.fixture(scope="module")
def engine(browser, static_folder, tmp_path_factory):  # noqa: F811
    """With an event whose whole check takes seconds."""
    write_event(root := tmp_path_factory.mktemp("event"), 60)
    with publishing(static_folder) as server, browser.new_page() as page:
        page.goto(server.address)
        started = Engine(page.evaluate)
        started.until_started()
        started.bring_in(root)
        started.evaluate(HELPERS)
        started.get("about")
        yield started


def test_questions_go_ahead_of_a_whole_check_which_still_ends(engine):
    order = engine.evaluate(
        """async () => {
          const order = [];
          const note = async (name, asked) => order.push([name, (await asked).status]);
          const check = note("check", ask("GET", "check"));
          for (let turn = 0; turn < 3; turn++) {
            await sleep(100);
            await note("about", ask("GET", "about"));
          }
          await check;
          return order;
        }"""
    )
    assert order == [["about", 200]] * 3 + [["check", 200]]


def test_a_job_tells_its_progress_and_when_given_up_leaves_nothing(engine):
    outcome, shares = engine.evaluate(
        """async () => {
          const [stop, shares] = [new AbortController(), []];
          const onProgress = (share) => (shares.push(share), share > 0.05 && stop.abort());
          const job = ask("POST", "kit", {}, { signal: stop.signal, onProgress });
          return [await job.then(() => "finished", (failure) => failure.name), shares];
        }"""
    )
    assert outcome == "AbortError"
    assert 0.05 < max(shares) < 0.9
    assert engine.get("printed")["unmarked"] == []
    engine.post_for_file("kit", document="larp/passports.pdf")
    assert len(engine.get("printed")["unmarked"]) == 1
