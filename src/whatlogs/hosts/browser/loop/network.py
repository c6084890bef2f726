"""When responses and their bodies arrive."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.core.jobs import Job
from whatlogs.events import Wait
from whatlogs.hosts.browser.loop.arrivals import Arrival, Arrivals
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.choices import Variation
from whatlogs.model.rules.browser import BrowserRule

LATENCY, LONGEST_LATENCY = 10, 60_000  # ms


def await_network(arrivals: Arrivals, job: Job, *, is_body: bool) -> Callable[[], None]:
    """A small body has come with its response, so by default reading it is an immediate task."""
    loop, task = arrivals.loop, Task(job)
    now = loop.realm.clock.now
    rule = BrowserRule.BODY_IS_ANOTHER_TASK if is_body else BrowserRule.RESPONSE_IS_A_TASK

    def cancel() -> None:
        arrival.cancel()
        task.cancel()

    land = partial(loop.queues.push, task, rule, delayed=False)
    moment = now if is_body else now + LATENCY
    arrival = Arrival(arrivals, Variation.NETWORK, [job], land, moment, now + LONGEST_LATENCY)
    if arrival.moment <= now:
        arrival.land()
    else:
        job.trace_waiting(Wait.NETWORK, rule=rule)
    return cancel
