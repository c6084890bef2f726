"""What jobs, promises and the contents of queues are called."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import islice

from whatlogs.analysis.ending import Ending
from whatlogs.analysis.state import QUEUE_ORDER, LoopState
from whatlogs.events import JobInfo, JobKind, PromiseInfo, Queue, Waiting
from whatlogs.model.source import Span
from whatlogs.render.places import file_label, line_of
from whatlogs.render.text import shortened
from whatlogs.render.wording import Wording

NAME_LENGTH, MARK_LENGTH = 24, 32
LISTED_JOBS = 8
PACKAGE_WORK = (JobKind.CALLBACK, JobKind.CONTINUATION, JobKind.EVENT, JobKind.INTERNAL)
GENERATOR_METHODS = ("next", "return", "throw")  # each call has a promise of its own


def milliseconds(time: float) -> str:
    return f"{time:,.1f}".removesuffix(".0")


def timer_times(waiting: Waiting) -> dict[str, str] | None:
    """The start, delay and deadline of a timer whose deadline is not simply its delay. Delays are whole ms."""
    due = waiting.due or 0
    delay = math.ceil(round(due - waiting.time, 3))
    if delay <= 0 or due - delay < 1:
        return None
    return {"start": milliseconds(due - delay), "delay": milliseconds(delay), "time": milliseconds(due)}


class Names:
    def __init__(self, words: Wording, state: LoopState) -> None:
        self.words = words
        self.state = state

    def job(self, job: JobInfo) -> str:
        """A job's label and name: `M1 ‹then "done"›`."""
        label, name = self.state.label(job), self._job_name(job)
        return self.words("trace.labelled", label=label, name=name) if label else name

    def placed_job(self, job: JobInfo) -> str:
        """A job's name and line, for where no trace explains labels: `‹then "done"› (line 3)`."""
        if job.site is None or job.kind is JobKind.SCRIPT:
            return self.on_thread(self._job_name(job), job)
        return self.on_thread(self.words("trace.placed", name=self._job_name(job), line=line_of(job.site)), job)

    def agent(self, agent: int) -> str:
        """A thread's name, with a number if others share it."""
        if not agent:
            return self.words("trace.main-thread")
        name = self.state.agents.get(agent, "Worker")
        namesakes = [each for each, other in self.state.agents.items() if other == name]
        name = shortened(name, MARK_LENGTH)
        return f"{name} #{namesakes.index(agent) + 1}" if len(namesakes) > 1 else name

    def on_thread(self, name: str, job: JobInfo) -> str:
        """Adds to a job's name where it runs, unless that is the main thread."""
        agent = self.state.agent_of(job)
        return self.words("trace.on-thread", job=name, thread=self.agent(agent)) if agent else name

    def _job_name(self, job: JobInfo) -> str:
        if job.kind is JobKind.SCRIPT and job.code and job.code.source.label:
            return self.words("trace.job.script/of-file", file=file_label(job.code.source))
        if job.kind is JobKind.SCRIPT and job.code and job.code.start:
            return self.words("trace.job.script/in-page", line=job.code.line)
        if job.role:
            return self.words(f"trace.role.{job.role}", callback=self._callback(job))
        if job.package and job.code is None and job.kind in PACKAGE_WORK:
            return self.words("trace.job.of-package", api=job.api, package=job.package)
        function, mark = self.function(job), self.state.distinctions.get(job.id, "")
        if job.kind is JobKind.CONTINUATION and mark.startswith(f"{job.name}("):
            function, mark = shortened(mark, MARK_LENGTH), ""
        name = self.words(f"trace.job.{job.kind}", api=job.api, function=function, callback=self._callback(job))
        return f"{name} · {shortened(mark, MARK_LENGTH)}" if mark else name

    def _callback(self, job: JobInfo) -> str:
        if job.name:
            return f"{job.api}({shortened(job.name, NAME_LENGTH)})"
        if job.hint:
            return f'{job.api} "{shortened(job.hint, NAME_LENGTH)}"'
        return self.words("trace.nameless-callback", api=job.api)

    def function(self, job: JobInfo) -> str:
        return shortened(job.name, NAME_LENGTH) or self.words("trace.anonymous")

    def promise(self, promise: PromiseInfo | None) -> str:
        if promise and promise.package:
            return self.words(
                "trace.promise.of-flush" if promise.role else "trace.promise.of-package", package=promise.package
            )
        if promise and promise.name and promise.api not in GENERATOR_METHODS:
            return self.words("trace.promise.of-function", function=shortened(promise.name, NAME_LENGTH))
        if promise and promise.site:
            key = "trace.promise.constructed" if promise.api == "new Promise" else "trace.promise.of-call"
            return self.words(key, api=promise.api, line=line_of(promise.site))
        if promise and promise.api:
            return self.words("trace.promise.of-api", api=promise.api)
        return self.words("trace.promise.unknown")

    def iteration(self, number: int) -> str:
        return self.words("trace.iteration", number=number) if number else self.words("trace.before-loop")

    def clock(self, iteration: int, phase: Queue | None, time: float, agent: int = 0) -> str:
        """Where the loop is: `Iteration 2 · at 1 ms · timers phase`."""
        parts = [self.iteration(iteration), self.words("trace.time", time=milliseconds(time))]
        if len(self.state.agents) > 1:
            parts.insert(0, self.agent(agent))
        return " · ".join([*parts, self.words("trace.phase", phase=phase)] if phase else parts)

    def lines(self, span: Span) -> str:
        return self.words("trace.lines", count=span.end_line - span.line + 1, first=span.line, last=span.end_line)

    def listed(self, texts: Iterable[str], total: int, separator: str = " ") -> str:
        shown = separator.join(islice(texts, LISTED_JOBS))
        return shown if total <= LISTED_JOBS else self.words("trace.and-more", items=shown, count=total - LISTED_JOBS)

    def pending(self) -> list[str]:
        """What is queued, and apart from that, what is waiting, on the current thread."""
        state, words = self.state, self.words
        queues = [
            words(f"trace.pending.{queue}", jobs=self._labels(jobs, len(jobs)))
            for queue in QUEUE_ORDER
            if (jobs := state.queued_in(queue, state.agent))
        ]
        sentences = (
            [words("trace.pending.queued", queues=words("trace.group-separator").join(queues))] if queues else []
        )
        if waits := state.waiting_in(state.agent):
            labels = self._labels((waiting.job for waiting in waits), len(waits))
            sentences.append(words("trace.pending.waiting", jobs=labels))
        if state.unpainted and not state.agent:
            sentences.append(words("trace.pending.unpainted"))
        return sentences

    def ending(self, ending: Ending) -> list[str]:
        """What kept the run going, and which jobs never ran."""
        words, sentences = self.words, []
        if cause := ending.runaway:
            line = line_of(cause.span) if cause.span else None
            sentences.append(words(f"trace.end.{cause.kind}", api=cause.api, line=line, count=cause.jobs))
        if jobs := ending.left_over:
            listed = self.listed(map(self.job, jobs), len(jobs), words("trace.item-separator"))
            sentences.append(words(f"trace.end.{ending.fate}", jobs=listed))
        return sentences

    def _labels(self, jobs: Iterable[JobInfo], total: int) -> str:
        return self.listed(map(self.state.label, jobs), total)
