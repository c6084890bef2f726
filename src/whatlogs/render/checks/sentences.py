"""What every format says about verdicts."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections import Counter
from collections.abc import Iterable

from whatlogs.model.profile import Runtime
from whatlogs.model.verdicts import Ground, Status, Verdict
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COMPARED, runtime_named


def shown_path(path: str) -> str:
    """A path as text, the same in every locale. Bytes that are not UTF-8 become escapes."""
    return os.fsencode(path).decode(errors="backslashreplace")


def reason(verdict: Verdict, words: Wording) -> str | None:
    if verdict.ground is None:
        return None
    if verdict.ground is Ground.TRUE_ELSEWHERE:
        other = runtime_named(str(verdict.details["runtime"]))
        is_usual = other in COMPARED and verdict.runtime in COMPARED
        text = words(f"check.true-in.{other if is_usual else 'other'}", runtime=_title(other, words))
        also = verdict.details.get("also")
        return words("check.true-in.also", text=text, runtime=_title(runtime_named(str(also)), words)) if also else text
    return words(f"check.{verdict.ground}", cause=verdict.notice and words.notice(verdict.notice), **verdict.details)


def _title(runtime: Runtime, words: Wording) -> str:
    return runtime.profile.title if runtime.is_browser else words.runtime(runtime)


def headline(verdict: Verdict, words: Wording) -> str:
    status, why = words(f"check.status.{'error' if verdict.is_error else verdict.status}"), reason(verdict, words)
    if verdict.is_known:
        status = words("check.status.known", status=status)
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


def summary(verdicts: list[Verdict], words: Wording) -> str:
    """The counts of the claims, and how much of the notes they cover."""
    totals = counts(verdict for verdict in verdicts if not verdict.is_about_the_file)
    judged = totals[Status.OK] + totals[Status.WRONG] + totals[Status.RACY]
    found, known = judged + totals[Status.UNCHECKED], sum(verdict.is_known for verdict in verdicts)
    sentences = [words("check.claims", count=found, judged=judged, **totals) if found else words("check.no-claims")]
    extras = {"unclaimed": totals[Status.UNCLAIMED], "known": known}
    sentences += [words(f"check.count.{key}", count=count) for key, count in extras.items() if count]
    return words("check.between-sentences").join(sentences)


def explaining_command(verdict: Verdict) -> str | None:
    """A command that shows how the real output comes about, if there is one."""
    path = shown_path(verdict.path)
    if not (verdict.runs_alone and verdict.runtime and path.isprintable()):
        return None
    path = f"./{path}" if path.startswith("-") else path
    line = "" if verdict.is_whole_file else f":{verdict.line}"
    if sys.platform == "win32":  # cmd.exe has no single quotes
        place = f'"{path}{line}"' if re.search(r"[^\w.\\/:-]", path) else path + line
    else:
        place = shlex.quote(path) + line
    return f"whatlogs solve {place} -r {verdict.runtime}"


def fails(verdict: Verdict, *, strict: bool) -> bool:
    return verdict.is_error or (verdict.can_fail(strict=strict) and not verdict.is_known)


def warns(verdict: Verdict) -> bool:
    return verdict.status is Status.RACY and not (verdict.admitted or verdict.is_known)
