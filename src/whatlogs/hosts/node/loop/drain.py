"""Ticks and microtasks, which run between callbacks (Node's internal/process/task_queues.js)."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Job, JSObject
from whatlogs.engine.core.jobs import JobQueue
from whatlogs.events import JobKind, Queue
from whatlogs.hosts.base import Host
from whatlogs.model.rules import Rule
from whatlogs.model.rules.node import NodeRule


class ProcessExit(Exception):
    """Unwinds the loop. It is no `Throw`, so the puzzle cannot catch it."""

    def __init__(self, code: int, rule: Rule | None = None) -> None:
        self.code = code
        self.rule = rule


class Drain:
    """Runs jobs, and empties the tick and microtask queues. `process_rejections` says whether to drain again."""

    def __init__(self, host: Host, process_rejections: Callable[[], bool]) -> None:
        self.ticks = JobQueue(Queue.TICK)
        self.fatal: ProcessExit | None = None  # ends the process once the running job is over
        self._host = host
        self._microtasks = host.microtasks
        self._process_rejections = process_rejections

    def has_work(self) -> bool:
        return bool(self.ticks or self._microtasks)

    def next_tick(
        self, api: str, steps: Callable[[], object], callback: JSObject | None = None, rule: Rule | None = None
    ) -> None:
        kind = JobKind.CALLBACK if callback else JobKind.INTERNAL
        self.ticks.push(Job(self._host.realm, api, steps, callback, kind), rule)

    def after_rounds(self, rounds: int, api: str, steps: Callable[[], object]) -> None:
        """Runs `steps` after that many microtasks, which stand for a chain of promises inside Node."""
        if rounds == 0:
            steps()
            return
        job = Job(self._host.realm, api, lambda: self.after_rounds(rounds - 1, api, steps), kind=JobKind.INTERNAL)
        self._microtasks.push(job)

    def run_job(self, job: Job, queue: Queue | None, rule: Rule | None = None) -> bool:
        """Runs a job and says whether it ended normally. Every job goes through here, as any can end the process."""
        normal = job.run(queue, self._host.report_exception, rule)
        self.exit_if_fatal()
        return normal

    def exit_if_fatal(self) -> None:
        fatal, self.fatal = self.fatal, None
        if fatal:
            raise fatal

    def run(self) -> None:
        """Empties both queues. A tick that throws ends this early, even if a listener handles the error."""
        while True:
            while self.has_work():
                while self.ticks:
                    rule = NodeRule.TICKS_BEFORE_MICROTASKS if self._microtasks else None
                    if not self.run_job(self.ticks.pop(), Queue.TICK, rule):
                        return
                self.run_microtasks(NodeRule.TICKS_WAIT_FOR_MICROTASKS)
            if not self._process_rejections():
                return

    def run_without_ticks(self) -> None:
        """The drain after the `exit` event, from which on `process.nextTick` does nothing."""
        self.run_microtasks(NodeRule.EXIT_EVENT_IS_LAST)
        while self._process_rejections():
            self.run_microtasks(NodeRule.EXIT_EVENT_IS_LAST)

    def run_microtasks(self, why_ticks_wait: Rule) -> None:
        newest_at_start = self._host.realm.world.jobs_made
        while self._microtasks:
            job = self._microtasks.pop()
            rule = why_ticks_wait if self.ticks else self._host.microtask_rule(job, newest_at_start)
            self.run_job(job, Queue.MICROTASK, rule)
