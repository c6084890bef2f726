"""`setTimeout` and `setInterval`.

https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps

Where Chromium's dom_timer.cc differs from the standard, this follows Chromium.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.core import Job, JSObject
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobKind
from whatlogs.hosts.browser.loop.delayed import DelayedTasks, TimedTask
from whatlogs.hosts.browser.loop.event_loop import EventLoop
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.language import LanguageRule

FIRST_CLAMPED_LEVEL = 7
CLAMPED_DELAY = 4  # ms


class Timers:
    def __init__(self, loop: EventLoop, delayed: DelayedTasks) -> None:
        self._loop = loop
        self._realm = loop.realm
        self._delayed = delayed
        self._active: dict[int, TimedTask] = {}  # each timer's next task
        self._last_id = 0

    def start(self, handler: JSObject | str, delay: int, arguments: Arguments, *, repeat: bool) -> int:
        realm = self._realm
        timer_id = self._last_id = self._last_id + 1
        steps: Callable[[], object]
        if isinstance(handler, str):
            callback, steps = None, partial(realm.host.evaluate, handler)
        else:
            callback, steps = handler, partial(handler.call, realm.global_object, arguments)

        def fire() -> None:
            task = self._active.pop(timer_id)
            if repeat:
                self._rearm(timer_id, task)
            steps()

        kind = JobKind.SOURCE_TEXT if callback is None else JobKind.CALLBACK
        job = Job(realm, "setInterval" if repeat else "setTimeout", fire, callback, kind)
        level = 1 + (self._loop.running.nesting_level if self._loop.running else 0)
        delay, rule = _clamp(max(delay, 0), level, LanguageRule.TIMER_IS_A_TASK)
        task = TimedTask(self._delayed, job, self._delayed.new_origin(), realm.clock.now + delay, delay)
        self._arm(timer_id, task, level, rule)
        return timer_id

    def clear(self, timer_id: int) -> None:
        if task := self._active.pop(timer_id, None):
            task.cancel()

    def _rearm(self, timer_id: int, tick: TimedTask) -> None:
        """Before the callback, on the grid of the start time, skipping the ticks that were missed."""
        now, level = self._realm.clock.now, tick.nesting_level + 1
        delay, rule = _clamp(tick.delay, level, LanguageRule.INTERVAL_REARMS)
        if tick.delay:
            origin, due = tick.origin, tick.due + (now - tick.due) // tick.delay * tick.delay + delay
        else:
            origin, due = self._delayed.new_origin(), now + delay
        self._arm(timer_id, TimedTask(self._delayed, tick.job, origin, due, delay), level, rule)

    def _arm(self, timer_id: int, task: TimedTask, level: int, rule: Rule) -> None:
        task.nesting_level = level
        self._active[timer_id] = task
        self._delayed.schedule(task, rule)


def _clamp(delay: int, level: int, usual: Rule) -> tuple[int, Rule]:
    if level >= FIRST_CLAMPED_LEVEL and delay < CLAMPED_DELAY:
        return CLAMPED_DELAY, BrowserRule.NESTING_CLAMP
    return delay, usual
