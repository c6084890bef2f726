"""Ticks and microtasks, which run between callbacks (Node's internal/process/task_queues.js)."""

from __future__ import annotations

from whatlogs.events import Queue
from whatlogs.hosts.base import Host
from whatlogs.hosts.node.failures import Failures
from whatlogs.rules import Rule
from whatlogs.rules.language import LanguageRule
from whatlogs.rules.node import NodeRule
from whatlogs.runtime.jobs import Job, JobQueue


class Drain:
    def __init__(self, host: Host, failures: Failures) -> None:
        self.ticks = JobQueue(Queue.TICK)
        self._host = host
        self._microtasks = host.microtasks
        self._failures = failures

    def has_work(self) -> bool:
        return bool(self.ticks or self._microtasks)

    def run_job(self, job: Job, queue: Queue | None, rule: Rule | None = None) -> None:
        """Every job goes through here, since any of them can end the process."""
        job.run(queue, self._failures.report_exception, rule)
        self._failures.exit_if_fatal()

    def run(self) -> None:
        while self.has_work():
            while self.ticks:
                rule = NodeRule.TICKS_BEFORE_MICROTASKS if self._microtasks else None
                self.run_job(self.ticks.pop(), Queue.TICK, rule)
            self.run_microtasks(NodeRule.TICKS_WAIT_FOR_MICROTASKS)
        self._failures.judge_rejections()

    def run_microtasks(self, why_ticks_wait: Rule) -> None:
        realm = self._host.realm
        newest_at_start = realm.jobs_made
        while self._microtasks:
            job = self._microtasks.pop()
            rule: Rule | None = None
            if self.ticks:
                rule = why_ticks_wait
            elif realm.tracer.enabled and self._host.has_pending_tasks():
                late = job.id > newest_at_start
                rule = LanguageRule.MICROTASKS_DRAIN_FULLY if late else LanguageRule.MICROTASKS_BEFORE_TASKS
            self.run_job(job, Queue.MICROTASK, rule)
