"""Checking a passport and keeping the key, as the workshop offers them."""

from pathlib import Path

from mfzprint.core.messages import say
from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.signing import keys, report
from mfzprint.games.larp.signing.signer import fingerprint
from mfzprint.games.larp.signing.verify import STATUSES, Verdict, Verifier
from mfzprint.host import crypto
from mfzprint.model.desk import DeskTask, Enquiry, KeyKeeping, Ruling, Shown


def _check(game: Larp, root: Path, shown: Shown, language: str) -> list[Ruling]:
    """The worst comes first."""
    public = keys.public_key(root)
    if public is None:
        headline = say("desk.status-unreadable", language)
        return [Ruling("warning", headline, say("passport-check.no-key", language))]
    verifier = Verifier(public, game, keys.signer(game, root))
    verdicts = report.verdicts_on(shown.file or shown.text, verifier, is_hasty=shown.is_frame)
    verdicts.sort(key=lambda verdict: -STATUSES.index(verdict.status))
    return [_ruling(verdict, verifier, language) for verdict in verdicts]


def _ruling(verdict: Verdict, verifier: Verifier, language: str) -> Ruling:
    result = report.result_of(verdict, verifier, language)
    text = " ".join(filter(None, (result["message"], report.footnote(result, language))))
    table = report.table_of(result, verifier, language)
    ruling = Ruling("error", report.headline(result, language), text, result["name"] or "", table)
    if verdict.reason in ("no-qr", "not-a-code"):
        return ruling._replace(
            level="nothing", text=say(f"passport-check.{verdict.reason}", language)
        )
    if verdict.status == "valid":
        return ruling._replace(level="clean")
    is_in_doubt = (
        verdict.status in ("superseded", "unreadable") or verdict.reason == "bad-check-code"
    )
    return ruling._replace(level="warning") if is_in_doubt else ruling


def _signer(root: Path) -> str | None:
    key = keys.private_key(root)
    return fingerprint(key.public_key()) if key else None


def _checker(root: Path) -> str | None:
    key = keys.public_key(root)
    return fingerprint(key) if key else None


TASKS: list[DeskTask] = [
    Enquiry("check", "passport-check", _check),
    KeyKeeping(
        "key",
        "passport-key",
        _signer,
        _checker,
        make=lambda: crypto.new_key_files()[0],
        name_of=lambda file: fingerprint(keys.saved_key(file).public_key()),
        keep=keys.bring_in,
    ),
]
