"""Finds the well-known mistakes about what waits for a promise, and what catches its rejection."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from whatlogs.analysis.causes import LINKS_FOLLOWED, Causes, Execution
from whatlogs.events import Event, JobInfo, JobKind, Queued, Settled, Started
from whatlogs.model.source import Span

Mistake = Literal["for-each", "await-in-loop", "return-in-try", "sibling-handler", "awaited", "adopted"]

# Events carry no syntax, so these match only the plainest spellings. Any other goes unnamed.
FOR_EACH = re.compile(r"forEach\s*\(")
OPEN_TRY = re.compile(r"\btry\s*\{[^{}]*\Z")
CATCH_AHEAD = re.compile(r"[^{}]*\}\s*catch\b")
NAMED_HANDLER = re.compile(r"then\s*\(\s*[\w$.]+")
SECOND_HANDLER = re.compile(r"\s*,\s*(?!null\b|undefined\b)[\w$(]")


def unawaited_callbacks(causes: Causes) -> Iterator[Span]:
    """Each `forEach` whose callback awaits, and leads to a line only after that."""
    printers = {link for line in causes.lines[:LINKS_FOLLOWED] if line.by for link in line.by.chain()}
    for each in causes.executions:
        if _is_await(each) and each in printers and each.calls and not each.calls[-1].resumes:
            call = each.calls[-1].span
            if call and FOR_EACH.match(call.text):
                yield call


def awaits_in_loops(causes: Causes) -> Iterator[Span]:
    """Each `await` that one call of a function comes back to, and that waits for a later task."""
    for each in causes.executions:
        if _is_await(each) and each.span and each.registered_by and each.registered_by.follows is not each.follows:
            link = each
            for _ in range(LINKS_FOLLOWED):
                if not (len(link.calls) == 1 and link.calls[0].resumes and link.registered_by):
                    break
                link = link.registered_by
                if link.span == each.span:
                    yield each.span
                    break


def long_waits(causes: Causes) -> Iterator[tuple[Mistake, Span]]:
    """Each `await` or returned promise that holds a line back until a task has run, or a handler has printed."""
    printers = {line.by for line in causes.lines if line.by and line.by.job.kind is JobKind.CALLBACK}
    for line in causes.lines[:LINKS_FOLLOWED]:
        chain = list(islice(line.by.chain(), LINKS_FOLLOWED)) if line.by else []
        for index, each in enumerate(chain):
            if not (each.waiting and each.span and (_is_await(each) or each.job.kind is JobKind.ADOPTION_END)):
                continue
            begun = each if _is_await(each) else each.registered_by or each  # adoption takes two jobs
            meanwhile = (link for link in chain[index + 1 :] if link.started_at > begun.registered_at)
            if any(link in printers or not link.is_drained for link in meanwhile):
                yield "awaited" if _is_await(each) else "adopted", each.span


def missed_rejections(events: list[Event]) -> Iterator[tuple[Mistake, Span]]:
    """Each rejection that gets past a `catch` block or a second handler that looks as if it would take it."""
    rejected: set[int] = set()
    after_success: set[int] = set()
    job: JobInfo | None = None
    for event in events:
        if isinstance(event, Queued) and event.promise and event.promise.id not in rejected:
            after_success.add(event.job.id)
        elif isinstance(event, Started):
            job = event.job
        elif isinstance(event, Settled) and event.rejected:
            rejected.add(event.promise.id)
            if not job or not job.site or event.promise.api != job.api:
                continue
            if job.kind is JobKind.ADOPTION_END and job.api == "async" and _is_return_in_try(job.site):
                yield "return-in-try", job.site
            is_first_handler = job.kind is JobKind.CALLBACK and job.api == "then" and job.id in after_success
            if is_first_handler and _has_second_handler(job.site, job.code):
                yield "sibling-handler", job.site


def _is_await(execution: Execution) -> bool:
    return execution.job.kind is JobKind.CONTINUATION and execution.job.api == "await"


def _is_return_in_try(site: Span) -> bool:
    text = site.source.text
    return bool(
        site.text.startswith("return") and CATCH_AHEAD.match(text, site.end) and OPEN_TRY.search(text, 0, site.start)
    )


def _has_second_handler(call: Span, first: Span | None) -> bool:
    text = call.source.text
    if first and first.source is call.source and call.start < first.start < call.end:
        return bool(SECOND_HANDLER.match(text, first.end))
    named = NAMED_HANDLER.match(text, call.start)
    return bool(named and SECOND_HANDLER.match(text, named.end()))
