"""A call → its route → an answer. What the user has done wrong comes back in words."""

import re
from concurrent.futures import Future

from mfzprint.config.options import UsageError
from mfzprint.core.messages import say
from mfzprint.core.problems import ContentError, Mistake, Problems, Refusal
from mfzprint.editing.history import ChangedOutside
from mfzprint.workshop.bench import Bench
from mfzprint.workshop.calls import Answer, Call, Declined, Route, text_answer
from mfzprint.workshop.printing.plain_words import plain_key
from mfzprint.workshop.routes import (
    art,
    desk,
    files,
    lists,
    matching,
    page,
    pictures,
    pieces,
    printing,
    projects,
    renaming,
    reprints,
)

ROUTES = [
    *art.ROUTES,
    *files.ROUTES,
    *lists.ROUTES,
    *matching.ROUTES,
    *page.ROUTES,
    *pictures.ROUTES,
    *pieces.ROUTES,
    *printing.ROUTES,
    *projects.ROUTES,
    *renaming.ROUTES,
    *reprints.ROUTES,
    *desk.ROUTES,
]


def submit(bench: Bench, call: Call) -> Future[Answer]:
    """Cancelling the result stops the work at its next pause."""
    found = (r for r in ROUTES if r.method == call.method and re.fullmatch(r.path, call.path))
    route = next(found, None)
    if route and route.urgency is not None:
        return bench.worker.submit(route.urgency, lambda: _answer(route, bench, call))
    at_once: Future[Answer] = Future()
    at_once.set_result(_answer(route, bench, call))
    return at_once


def _answer(route: Route | None, bench: Bench, call: Call) -> Answer:
    try:
        if route is None:
            raise Declined(404)
        return route.answer(bench, call)
    except Declined as declined:
        return text_answer(declined.in_words(call.language), declined.status)
    except UsageError as failure:
        return text_answer(str(failure), 400)
    except Mistake as mistake:
        told = say(mistake.reason.key, call.language, **dict(mistake.reason.values))
        return text_answer(told, 409 if isinstance(mistake, ChangedOutside) else 422)
    except Refusal as refusal:
        found = Problems(
            [refusal.problem._replace(key=plain_key(refusal.problem.key))]
        ).diagnostics(call.language)
    except ContentError as failure:
        found = [each for each in failure.diagnostics if each.severity == "error"]
    return text_answer("\n".join(f"{each.message} {each.remedy}" for each in found[:5]), 422)
