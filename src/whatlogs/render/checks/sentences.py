"""What every format says about verdicts."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable

from whatlogs.model.verdicts import Ground, Status, Verdict
from whatlogs.render.wording import Wording


def shown_path(path: str) -> str:
    """A path as text, the same in every locale. Bytes that are not UTF-8 become escapes."""
    return os.fsencode(path).decode(errors="backslashreplace")


def reason(verdict: Verdict, words: Wording) -> str | None:
    if verdict.ground is None:
        return None
    if verdict.ground is Ground.TRUE_ELSEWHERE:
        return words(f"check.true-in.{verdict.details['runtime']}")
    return words(f"check.{verdict.ground}", cause=verdict.notice and words.notice(verdict.notice), **verdict.details)


def headline(verdict: Verdict, words: Wording) -> str:
    status, why = words(f"check.status.{'error' if verdict.is_error else verdict.status}"), reason(verdict, words)
    return words("check.headline", status=status, reason=why) if why else status


def comparison(verdict: Verdict, words: Wording) -> list[str]:
    """The claim as it was read, and the real output."""
    if verdict.claimed is None or verdict.actual is None:
        return []
    claimed, actual = (" → ".join(lines) for lines in (verdict.claimed, verdict.actual))
    return [words("check.claimed", lines=claimed), words("check.actual", lines=actual, runtime=verdict.runtime)]


def counts(verdicts: Iterable[Verdict]) -> dict[Status, int]:
    found = Counter(verdict.status for verdict in verdicts)
    return {status: found[status] for status in Status}


def fails(verdict: Verdict, *, strict: bool) -> bool:
    failing = (Status.WRONG, Status.RACY, Status.UNCHECKED) if strict else (Status.WRONG,)
    return verdict.is_error or verdict.status in failing


def warns(verdict: Verdict) -> bool:
    return verdict.status is Status.RACY and not verdict.admitted
