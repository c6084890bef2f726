"""From the first script to `load`: https://html.spec.whatwg.org/multipage/parsing.html#the-end"""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import partial

from whatlogs.engine.core import Job
from whatlogs.events import JobKind
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser.api.module_scripts import await_file
from whatlogs.hosts.browser.api.window import Window
from whatlogs.hosts.browser.dom import scripts
from whatlogs.hosts.browser.dom.document import Document, document_of
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.ui_events import PAGE_TRANSITION_EVENT, new_event
from whatlogs.hosts.browser.loop.pauses import Pause
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.hosts.browser.page.parser import Parser
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import EVENT, Event
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.choices import Variation
from whatlogs.model.rules import Rule
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Source, Span

IMPORT_OF_A_FILE = re.compile(r"""\b(?:import|from)\s*['"][./]""")
PARSER_BUDGET = 10  # ms of work, after which the parser yields
LONGEST_PAUSE = 17  # ms
PARSED_EVENTS = ("readystatechange", "DOMContentLoaded")
LOADED_EVENTS = ("readystatechange", "load", "pageshow")


class Yield(IntEnum):
    """How much other work the parser lets run before it goes on."""

    NOTHING = 0
    READY_TASKS = 1
    ONE_TASK = 2
    TASKS_DUE_SOON = 3


class LoadEvent(Event):
    """The `load` event, which is fired at the window but names the document as its target."""

    def __setattr__(self, name: str, value: object) -> None:
        if name == "target" and isinstance(value, Window):
            value = document_of(value.realm)
        super().__setattr__(name, value)


class Loader:
    def __init__(self, document: Document, source: Source) -> None:
        self._document = document
        self._host = host = document.host
        self._realm, self._loop = host.realm, host.loop
        self._parser = Parser(document, source)
        self._steps = self._load()
        self._ran_a_script = False
        self._resumed_at = 0.0
        self._async_modules_queued = 0
        self._waits_for_async_modules = False

    def proceed(self) -> None:
        """Goes on until the page has loaded, or until the parser yields."""
        self._resumed_at = self._realm.clock.now
        next(self._steps, None)

    def _load(self) -> Iterator[bool]:
        document, host = self._document, self._host
        document.ready_state, document.write_to_parser, host.frames.loading = "loading", self._parser.write, True
        held: list[Task] = []
        self._loop.until_load = held
        queues_content_loaded = self._loop.policy.content_loaded_is_queued
        for script, span in self._parser.classic_scripts():
            self._notify_observers()
            yield from self._wait_for(script, span, Goal.SCRIPT)
            self._run_script(script, span, Goal.SCRIPT, None)
        document.write_to_parser = None
        self._notify_observers(is_optional=self._has_listener(*PARSED_EVENTS))
        yield from self._pauses(matters=self._has_listener(*PARSED_EVENTS))
        document.ready_state = "interactive"
        self._fire(document, "readystatechange")
        while queues_content_loaded and self._parser.async_modules:
            self._run_script(*self._parser.async_modules.pop(0), Goal.MODULE, None)
        for script, span, goal in self._parser.deferred:
            yield from self._wait_for(script, span, goal)
            self._queue_async_modules()
            rule = DomRule.MODULES_WAIT_FOR_THE_PARSER if goal is Goal.MODULE else ModuleRule.SCRIPT_WAITS_FOR_ITS_FILE
            self._run_script(script, span, goal, rule)
        self._queue_async_modules()
        if queues_content_loaded and self._has_listener("DOMContentLoaded", *LOADED_EVENTS):
            yield from self._pauses(usually=True)
        self._fire(document, "DOMContentLoaded")
        if self._async_modules_queued:
            self._waits_for_async_modules = True
            yield True
        if document.scripts_in_flight:
            document.after_scripts = lambda: self._loop.queue_task(self._resume_task())
            yield True
            document.after_scripts = None
        yield from self._pauses(matters=self._has_listener(*LOADED_EVENTS))
        document.ready_state = "complete"
        self._fire(document, "readystatechange")
        self._fire(host.window, "load")
        self._fire(host.window, "pageshow")
        host.frames.loading, self._loop.until_load = False, None
        for task in held:
            self._loop.queues.send_to_back(task)

    def _wait_for(self, script: Element, span: Span, goal: Goal) -> Iterator[bool]:
        """Lets other tasks run until the files that a script needs have come, or for as long as the parser yields."""
        if script.attributes.get("src") or (goal is Goal.MODULE and IMPORT_OF_A_FILE.search(span.text)):
            await_file(self._realm, self._resume_task(), ModuleRule.SCRIPT_WAITS_FOR_ITS_FILE)
            yield True
            self._queue_async_modules()
        else:
            yield from self._pauses()

    def _queue_async_modules(self) -> None:
        """Chromium takes one task to get such a module ready, and runs it in another. So it is queued only once the
        parser has yielded or ended."""
        for script, span in self._parser.async_modules:
            job = Job(self._realm, "script", partial(scripts.execute, script, span, Goal.MODULE), kind=JobKind.SCRIPT)
            job.site = job.code = span
            self._loop.queue_task(Task(job, after=self._after_async_module))
            self._async_modules_queued += 1
        self._parser.async_modules.clear()

    def _after_async_module(self) -> None:
        self._async_modules_queued -= 1
        if self._waits_for_async_modules and not self._async_modules_queued:
            self._loop.queue_task(self._resume_task())

    def _parser_job(self) -> Job:
        return Job(self._realm, "parser", lambda: None, kind=JobKind.INTERNAL)

    def _resume_task(self) -> Task:
        return Task(self._parser_job(), after=self.proceed)

    def _has_listener(self, *event_types: str) -> bool:
        return any(target.listens_to(each) for each in event_types for target in (self._document, self._host.window))

    def _notify_observers(self, *, is_optional: bool = False) -> None:
        """Tells mutation observers what has been parsed. At the page's end, it does so only if the parser yields."""
        if not self._host.microtasks:
            return
        if is_optional:
            decision = self._realm.choices.decide(Variation.PARSER, Yield.READY_TASKS)
            self._realm.choices.propose(decision, Yield.NOTHING)
            if decision.value == Yield.NOTHING:
                return
        self._loop.run_script(self._parser_job())

    def _pauses(self, *, matters: bool = True, usually: bool = False) -> Iterator[bool]:
        """Lets other tasks run if the parser yields here. `matters` is whether the puzzle's code comes next."""
        while matters and (choice := self._choose(usually=usually)):
            usually = False
            duration = 0 if choice is Yield.READY_TASKS else LONGEST_PAUSE
            tasks = 1 if choice is Yield.ONE_TASK else float("inf")
            Pause(self._loop, self._resume_task(), DomRule.PARSER_MAY_YIELD, duration, tasks)
            yield True
            self._queue_async_modules()

    def _choose(self, *, usually: bool) -> Yield:
        loop, choices, now = self._loop, self._realm.choices, self._realm.clock.now
        loop.schedule_frame_and_idle_period()  # so that a frame that has been asked for has its moment
        moment = loop.next_moment()
        is_near = moment is not None and moment <= now + LONGEST_PAUSE
        is_overdue = now - self._resumed_at >= PARSER_BUDGET and not loop.policy.content_loaded_is_queued
        has_ready = loop.queues.highest_priority() not in (None, Priority.UNTIL_LOAD)
        if not (has_ready or is_near or (is_overdue and self._parser.async_modules)):
            return Yield.NOTHING
        decision = choices.decide(Variation.PARSER, Yield.READY_TASKS if usually or is_overdue else Yield.NOTHING)
        if decision.value == Yield.NOTHING and has_ready:
            choices.propose(decision, Yield.READY_TASKS)
        if decision.value == Yield.NOTHING:
            choices.propose(decision, Yield.ONE_TASK, *[Yield.TASKS_DUE_SOON] * is_near)
        return Yield(int(decision.value))

    def _run_script(self, script: Element, span: Span, goal: Goal, rule: Rule | None) -> None:
        self._realm.world.site = span
        job = Job(self._realm, "script", partial(scripts.execute, script, span, goal), kind=JobKind.SCRIPT)
        job.code = span
        self._loop.run_script(job, rule)
        scripts.finish_external(script)
        if not self._ran_a_script:
            self._ran_a_script = True
            self._realm.clock.advance(self._host.delayed.first_script_time())

    def _fire(self, target: EventTarget, event_type: str) -> None:
        if not self._has_listener(event_type):
            return
        realm, document = self._realm, self._document
        if event_type == "load":
            event: Event = LoadEvent(realm, realm.intrinsic(EVENT.prototype), event_type)
        else:
            interface = PAGE_TRANSITION_EVENT if event_type == "pageshow" else EVENT
            event = new_event(
                document, interface, event_type, bubbles=event_type != "readystatechange", cancelable=False
            )
        realm.world.site = None
        job = Job(realm, event_type, partial(dispatch, realm, event, target), kind=JobKind.EVENT)
        self._loop.run_script(job, DomRule.LOAD_EVENTS_IN_ORDER)
