"""Checks a pasted note."""

import json

from whatlogs.notes.checking import Setup, check_text
from whatlogs.playground.requests import Request
from whatlogs.render.checks.machine import json_report
from whatlogs.render.checks.sentences import comparison, headline, summary
from whatlogs.render.wording import Wording


def check(request: Request, words: Wording) -> dict[str, object]:
    runtime = request.runtime()
    setup = Setup(runtimes=(runtime,) if runtime else ())
    verdicts = check_text(request.get("text", str) or "", "note.md", setup=setup).verdicts
    results = json.loads(json_report(verdicts, words, strict=False))["results"]
    return {
        "results": [
            result | {"headline": headline(verdict, words), "details": comparison(verdict, words)}
            for result, verdict in zip(results, verdicts, strict=True)
        ],
        "summary": summary(verdicts, words),
    }
