"""What every host does the same way."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import partial

from whatlogs import builtins
from whatlogs.choices import Choices
from whatlogs.events import CutOff, Queue
from whatlogs.hosts.names import apply_real_names
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.notices import Assumption, Notice, Problem, Refusal, Remark, not_modelled
from whatlogs.results import Run
from whatlogs.rules import Rule
from whatlogs.rules.language import LanguageRule
from whatlogs.runtime import numbers
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.describe import describe
from whatlogs.runtime.errors import OutOfFuel, Throw
from whatlogs.runtime.fuel import PAYER
from whatlogs.runtime.jobs import Job, JobQueue
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.promises import Promise
from whatlogs.runtime.properties import DataProperty, LazyProperty
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

CONSTANTS = {"undefined": None, "NaN": numbers.NAN, "Infinity": numbers.INFINITY}


class Host(ABC):
    """One run of one puzzle. It implements `runtime.realm.Host`."""

    await_wraps_promises = False

    def __init__(self, puzzle: Puzzle, choices: Choices, traced: bool) -> None:
        self.puzzle = puzzle
        self.microtasks = JobQueue(Queue.MICROTASK)
        self.realm = Realm(self, choices, traced=traced)

    @abstractmethod
    def run_to_the_end(self) -> None:
        """Sets up the global object, then runs the puzzle and the event loop."""

    @abstractmethod
    def report_exception(self, thrown: Throw) -> None: ...

    @abstractmethod
    def track_rejection(self, promise: Promise, *, handled: bool) -> None: ...

    @abstractmethod
    def has_pending_tasks(self) -> bool: ...

    def run(self, fuel: int) -> Run:
        realm, endless = self.realm, False
        realm.fuel, realm.fuel_withheld = fuel, realm.fuel - fuel
        refusal: Notice | None = None
        payer = PAYER.set(realm.step)
        try:
            self.run_to_the_end()
        except OutOfFuel:
            endless = True
            realm.tracer.emit(CutOff())
        except Refusal as refused:
            refusal = refused.notice
            refusal.span = refusal.span or realm.site
            if refusal.code is Problem.SYNTAX_ERROR:
                message = realm.engine.reword(str(refusal.details["message"]))
                refusal = Notice(refusal.code, refusal.span, message=message)
        finally:
            PAYER.reset(payer)
        notices = realm.notices.values()
        return Run(
            realm.output.outcome(endless=endless),
            realm.choices.deviations,
            realm.tracer.events,
            [notice for notice in notices if isinstance(notice.code, Assumption)],
            [notice for notice in notices if not isinstance(notice.code, Assumption)],
            refusal,
            fuel - realm.fuel,
            realm.clock.busy,
            realm.tasks,
        )

    def install_globals(self, global_object: JSObject, own: Blueprint) -> None:
        """The standard's globals, then the host's `own`."""
        realm = self.realm
        realm.global_object = global_object
        for name, value in CONSTANTS.items():
            global_object.slots[name] = DataProperty(value, writable=False, configurable=False)
        for name in builtins.GLOBALS:
            global_object.slots[name] = LazyProperty(partial(realm.intrinsic, name))
        global_object.slots["globalThis"] = DataProperty(global_object)
        realm.furnish(global_object, own)

    def queue_microtask(self, callback: JSObject) -> None:
        job = Job(self.realm, "queueMicrotask", lambda: callback.call(None, ()), callback)
        self.microtasks.push(job, LanguageRule.ONE_MICROTASK_QUEUE)

    def drain_microtasks(self) -> None:
        newest_at_start = self.realm.jobs_made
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

    def find_blueprint(self, name: str) -> Blueprint:
        return builtins.find_blueprint(name)

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        apply_real_names(self.puzzle.runtime, name, builtin)

    def import_module(self, specifier: str) -> JSObject:
        raise not_modelled(f"import '{specifier}'")

    def import_dynamically(self, specifier: Value) -> Value:
        raise not_modelled("import()")

    def import_meta(self) -> JSObject:
        raise not_modelled("import.meta")

    def evaluate(self, text: str) -> Value:
        from whatlogs.evaluator.dynamic import indirect_eval

        return indirect_eval(self.realm, text)

    def create_dynamic_function(self, prefix: str, parameters: str, body: str) -> JSObject:
        from whatlogs.evaluator.dynamic import create_function

        return create_function(self.realm, prefix, parameters, body)
