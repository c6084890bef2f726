"""`setTimeout` and `setInterval`.

https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps

Where a browser differs from the standard, this follows it: Chromium's dom_timer.cc or Gecko's TimeoutManager.cpp.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.core import Job, JSObject
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobKind
from whatlogs.hosts.browser.loop.delayed import DelayedTasks, Origin, TimedTask
from whatlogs.hosts.browser.loop.event_loop import EventLoop
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.language import LanguageRule

CLAMP_RULES = {5: BrowserRule.CLAMP_FROM_FIFTH_TIMER, 7: BrowserRule.NESTING_CLAMP}  # by the first level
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
            task = self._active[timer_id]
            if not repeat:
                del self._active[timer_id]
            elif self._loop.policy.intervals_keep_their_grid:
                self._rearm(timer_id, task)
            else:
                task.after = partial(self._rearm_afterwards, timer_id, task, self._delayed.new_origin())
            steps()

        kind = JobKind.SOURCE_TEXT if callback is None else JobKind.CALLBACK
        job = Job(realm, "setInterval" if repeat else "setTimeout", fire, callback, kind)
        level = 1 + (self._loop.running.nesting_level if self._loop.running else 0)
        delay, rule = self._clamp(max(delay, 0), level, LanguageRule.TIMER_IS_A_TASK)
        if not (repeat or realm.world.tasks):
            realm.world.first_delays.append(delay)
        self._delayed.before_setting(delay)
        task = TimedTask(self._delayed, job, self._delayed.new_origin(), realm.clock.now + delay, delay)
        self._arm(timer_id, task, level, rule)
        return timer_id

    def clear(self, timer_id: int) -> None:
        if task := self._active.pop(timer_id, None):
            if task.after and not task.pending:  # an interval that is running, and now will not be set again
                task.job.trace_cancelled()
            task.cancel()

    def _rearm(self, timer_id: int, tick: TimedTask) -> None:
        """Before the callback, on the grid of the start time, skipping the ticks that were missed."""
        now, level = self._realm.clock.now, tick.nesting_level + 1
        delay, rule = self._clamp(tick.delay, level, LanguageRule.INTERVAL_REARMS)
        if tick.delay:
            origin, due = tick.origin, tick.due + (now - tick.due) // tick.delay * tick.delay + delay
        else:
            origin, due = self._delayed.new_origin(), now + delay
        self._arm(timer_id, TimedTask(self._delayed, tick.job, origin, due, delay), level, rule)

    def _rearm_afterwards(self, timer_id: int, tick: TimedTask, start: Origin) -> None:
        """After the callback and its microtasks, counting from when it started. So lateness adds up."""
        if timer_id in self._active:
            now, level = self._realm.clock.now, tick.nesting_level + 1
            self._realm.world.site = tick.job.site
            delay, rule = self._clamp(tick.delay, level, BrowserRule.INTERVAL_REARMS_AFTERWARDS)
            due = self._loop.task_started_at + delay
            origin, due = (start, due) if due > now else (self._delayed.new_origin(), now)
            self._arm(timer_id, TimedTask(self._delayed, tick.job, origin, due, delay), level, rule)

    def _arm(self, timer_id: int, task: TimedTask, level: int, rule: Rule) -> None:
        task.nesting_level = level
        self._active[timer_id] = task
        self._delayed.schedule(task, rule)

    def _clamp(self, delay: int, level: int, usual: Rule) -> tuple[int, Rule]:
        first = self._loop.policy.first_clamped_level
        return (CLAMPED_DELAY, CLAMP_RULES[first]) if level >= first and delay < CLAMPED_DELAY else (delay, usual)
