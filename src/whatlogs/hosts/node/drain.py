"""Ticks and microtasks, which run between callbacks (Node's internal/process/task_queues.js)."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core.jobs import Job, JobQueue
from whatlogs.engine.core.objects import JSObject
from whatlogs.events import JobKind, Queue
from whatlogs.hosts.base import Host
from whatlogs.hosts.node.failures import Failures
from whatlogs.model.rules import Rule
from whatlogs.model.rules.node import NodeRule


class Drain:
    def __init__(self, host: Host, failures: Failures) -> None:
        self.ticks = JobQueue(Queue.TICK)
        self._host = host
        self._microtasks = host.microtasks
        self._failures = failures

    def has_work(self) -> bool:
        return bool(self.ticks or self._microtasks)

    def next_tick(
        self, api: str, steps: Callable[[], object], callback: JSObject | None = None, rule: Rule | None = None
    ) -> None:
        kind = JobKind.CALLBACK if callback else JobKind.INTERNAL
        self.ticks.push(Job(self._host.realm, api, steps, callback, kind), rule)

    def after_rounds(self, rounds: int, api: str, steps: Callable[[], object]) -> None:
        """Stands for a chain of that many promises inside Node."""
        if rounds == 0:
            steps()
            return
        job = Job(self._host.realm, api, lambda: self.after_rounds(rounds - 1, api, steps), kind=JobKind.INTERNAL)
        self._microtasks.push(job)

    def run_job(self, job: Job, queue: Queue | None, rule: Rule | None = None) -> bool:
        """Every job goes through here, since any of them can end the process. Says whether it ended normally."""
        normal = job.run(queue, self._failures.report_exception, rule)
        self._failures.exit_if_fatal()
        return normal

    def run(self) -> None:
        """A tick that throws ends it early, even if a listener handles the error."""
        while True:
            while self.has_work():
                while self.ticks:
                    rule = NodeRule.TICKS_BEFORE_MICROTASKS if self._microtasks else None
                    if not self.run_job(self.ticks.pop(), Queue.TICK, rule):
                        return
                self.run_microtasks(NodeRule.TICKS_WAIT_FOR_MICROTASKS)
            if not self._failures.judge_rejections():
                return

    def run_without_ticks(self) -> None:
        """The drain after the `exit` event, from which on `process.nextTick` does nothing."""
        self.run_microtasks(NodeRule.EXIT_EVENT_IS_LAST)
        while self._failures.judge_rejections():
            self.run_microtasks(NodeRule.EXIT_EVENT_IS_LAST)

    def run_microtasks(self, why_ticks_wait: Rule) -> None:
        newest_at_start = self._host.realm.world.jobs_made
        while self._microtasks:
            job = self._microtasks.pop()
            rule = why_ticks_wait if self.ticks else self._host.microtask_rule(job, newest_at_start)
            self.run_job(job, Queue.MICROTASK, rule)
