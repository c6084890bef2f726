"""What every host does the same way."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property, partial
from typing import TYPE_CHECKING

from whatlogs.engine import builtins
from whatlogs.engine.core import Blueprint, Job, JSObject, Promise, Realm, Throw, Value, numbers
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.jobs import JobQueue
from whatlogs.engine.core.properties import DataProperty, LazyProperty
from whatlogs.engine.core.world import Agent, Loop, World
from whatlogs.events import Queue
from whatlogs.hosts.names import apply_real_names
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Remark, not_modelled
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.source import Source

if TYPE_CHECKING:
    from whatlogs.engine.evaluator import dynamic, inspection
    from whatlogs.hosts.modules import registry
else:
    registry = lazy_module("hosts.modules.registry")
    dynamic = lazy_module("engine.evaluator.dynamic")
    inspection = lazy_module("engine.evaluator.inspection")

CONSTANTS = {"undefined": None, "NaN": numbers.NAN, "Infinity": numbers.INFINITY}


class Host(ABC):
    """One agent with its realm, as a browser or Node sets them up. It implements `engine.core.realm.Host`."""

    def __init__(self, puzzle: Puzzle, world: World, microtasks: JobQueue) -> None:
        self.puzzle = puzzle
        self.microtasks = microtasks
        self.realm = Realm(self, Agent(world, microtasks, self.run()))
        if world.tracer.enabled:
            world.tracer.look = inspection.visible_variables

    @abstractmethod
    def run(self) -> Loop:
        """Sets up the global object, then runs the puzzle and the event loop."""

    @abstractmethod
    def report_exception(self, thrown: Throw) -> None: ...

    @abstractmethod
    def track_rejection(self, promise: Promise, *, handled: bool) -> None: ...

    @abstractmethod
    def has_pending_tasks(self) -> bool: ...

    @abstractmethod
    def run_input(self, script: Job, *, is_module: bool) -> Loop:
        """Runs an input to the console, and then the event loop until it is idle."""

    def script_scope(self) -> tuple[Value, dict[str, Value]]:
        """The `this` of a script that is no ES module, and the names that it is given."""
        return self.realm.global_object, {}

    def drop_timers(self) -> None:
        return

    def install_globals(self, global_object: JSObject, own: Blueprint) -> None:
        """The standard's globals, then the host's `own`."""
        realm = self.realm
        realm.global_object = global_object
        for name, value in CONSTANTS.items():
            global_object.slots[name] = DataProperty(value, writable=False, configurable=False)
        slots, intrinsic = global_object.slots, realm.intrinsic
        for name in builtins.GLOBALS:
            slots[name] = LazyProperty(partial(intrinsic, name))
        global_object.slots["globalThis"] = DataProperty(global_object)
        realm.furnish(global_object, own)

    def queue_microtask(self, callback: JSObject) -> None:
        job = Job(self.realm, "queueMicrotask", lambda: callback.call(None, ()), callback)
        self.microtasks.push(job, LanguageRule.ONE_MICROTASK_QUEUE)

    def drain_microtasks(self) -> None:
        newest_at_start = self.realm.world.jobs_made
        while self.microtasks:
            job = self.microtasks.pop()
            job.run(Queue.MICROTASK, self.report_exception, self.microtask_rule(job, newest_at_start))

    def microtask_rule(self, job: Job, newest_at_start: int) -> Rule | None:
        """Why it runs now, if there is a task that it goes ahead of."""
        if not self.realm.tracer.enabled or not self.has_pending_tasks():
            return None
        return LanguageRule.MICROTASKS_DRAIN_FULLY if job.id > newest_at_start else LanguageRule.MICROTASKS_BEFORE_TASKS

    def report_uncaught(self, error: Value, text: str, *, in_promise: bool, rule: Rule | None = None) -> None:
        """`text` is `error` as this host's console shows it."""
        kind, _, message = describe(error).partition(": ")
        if kind == "ReferenceError" and message.endswith(" is not defined"):
            self.realm.note(Remark.UNDEFINED_NAME, name=message.partition(" ")[0])
        self.realm.output.report_uncaught(text, in_promise=in_promise, rule=rule)

    def console_takes(self, error: Value) -> bool:
        """Whether an uncaught error comes from an input to the console, where it ends nothing."""
        supervisor = self.realm.world.supervisor
        return supervisor is not None and supervisor.uncaught(error)

    def find_blueprint(self, name: str) -> Blueprint:
        return builtins.find_blueprint(name)

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        apply_real_names(self.puzzle.runtime, name, builtin)

    def check_error_message(self, message: str) -> None:
        return

    @cached_property
    def modules(self) -> registry.Registry:
        return registry.Registry(self.realm, self.puzzle)

    def import_module(self, specifier: str) -> JSObject:
        return self.modules.run_now(self.modules.imported(specifier, self.puzzle.source))

    def import_dynamically(self, specifier: Value, importer: Source, *, is_json: bool) -> Value:
        raise not_modelled("import()")

    def import_meta(self, source: Source) -> JSObject:
        raise not_modelled("import.meta")

    def evaluate(self, text: str) -> Value:
        return dynamic.indirect_eval(self.realm, text)

    def create_dynamic_function(self, prefix: str, parameters: str, body: str) -> JSObject:
        return dynamic.create_function(self.realm, prefix, parameters, body)
