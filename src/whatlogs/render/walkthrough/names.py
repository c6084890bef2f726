"""What jobs, promises and the contents of queues are called."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from whatlogs.events import JobInfo, PromiseInfo, Queue, Wait
from whatlogs.render.state import LoopState
from whatlogs.render.text import shortened
from whatlogs.render.wording import Wording
from whatlogs.source import Span

NAME_LENGTH = 24
LISTED_JOBS = 6
# Ticks lead because they usually run first.
QUEUE_ORDER = sorted(Queue, key=lambda queue: queue is not Queue.TICK)


def milliseconds(time: float) -> str:
    return f"{time:,.1f}".removesuffix(".0")


class Names:
    def __init__(self, words: Wording, state: LoopState) -> None:
        self.words = words
        self.state = state

    def job(self, job: JobInfo) -> str:
        """Its label and its name: `M1 then "done"`."""
        return f"{self.state.label(job)} {self._job_name(job)}".lstrip()

    def _job_name(self, job: JobInfo) -> str:
        return self.words(
            f"trace.job.{job.kind}", api=job.api, function=self.function(job), callback=self._callback(job)
        )

    def _callback(self, job: JobInfo) -> str:
        if job.name:
            return f"{job.api}({shortened(job.name, NAME_LENGTH)})"
        if job.hint:
            return f'{job.api} "{shortened(job.hint, NAME_LENGTH)}"'
        return self.words("trace.nameless-callback", api=job.api)

    def function(self, job: JobInfo) -> str:
        return shortened(job.name, NAME_LENGTH) or self.words("trace.anonymous")

    def promise(self, promise: PromiseInfo | None) -> str:
        if promise and promise.name:
            return self.words("trace.promise.of-function", function=shortened(promise.name, NAME_LENGTH))
        if promise and promise.site:
            key = "trace.promise.constructed" if promise.api == "new Promise" else "trace.promise.of-call"
            return self.words(key, api=promise.api, line=promise.site.line)
        return self.words("trace.promise.unknown")

    def lines(self, span: Span) -> str:
        return self.words("trace.lines", count=span.end_line - span.line + 1, first=span.line, last=span.end_line)

    def listed(self, texts: Iterable[str], total: int, separator: str = " ") -> str:
        shown = separator.join(islice(texts, LISTED_JOBS))
        return shown if total <= LISTED_JOBS else self.words("trace.and-more", items=shown, count=total - LISTED_JOBS)

    def pending(self) -> list[str]:
        groups = {"trace.pending.queued": self._queued(), "trace.pending.waiting": self._waiting()}
        separator = self.words("trace.group-separator")
        return [self.words(key, groups=separator.join(texts)) for key, texts in groups.items() if texts]

    def _queued(self) -> list[str]:
        return [
            self.words(f"trace.pending.{queue}", jobs=self.listed(map(self.state.label, jobs.values()), len(jobs)))
            for queue in QUEUE_ORDER
            if (jobs := self.state.queues[queue])
        ]

    def _waiting(self) -> list[str]:
        # Only the oldest are sorted into kinds: this runs after every job shown, and thousands may wait.
        waiting = self.state.waiting
        oldest = list(islice(waiting.values(), LISTED_JOBS))
        groups = [
            self.words(f"trace.pending.on-{wait}", jobs=" ".join(labels), count=len(labels))
            for wait in Wait
            if (labels := [self.state.label(each.job) for each in oldest if each.on is wait])
        ]
        if len(waiting) > len(oldest):
            groups[-1] = self.words("trace.and-more", items=groups[-1], count=len(waiting) - len(oldest))
        return groups
